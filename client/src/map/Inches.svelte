<script lang="ts">
  let { label, value = $bindable() }: { label: string; value: number } = $props();
</script>

<label class="label grow">{label}<input type="number" step="any" required bind:value /></label>
