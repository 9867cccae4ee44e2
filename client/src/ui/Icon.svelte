<script lang="ts">
  const { name, size = 20 }: { name: string; size?: number } = $props();
</script>

<svg width={size} height={size} aria-hidden="true"><use href="#i-{name}" /></svg>
