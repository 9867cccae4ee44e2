<script lang="ts">
  import Choice from '../../ui/Choice.svelte';
  import Hear from '../../ui/Hear.svelte';

  interface Props {
    options: readonly { id: string; label: string; detail: string; icon: string }[];
    picked: string | undefined;
  }

  let { options, picked = $bindable() }: Props = $props();
</script>

{#each options as { id, label, detail, icon } (id)}
  <div class="row">
    <Choice {label} {detail} {icon} pressed={picked === id} onclick={() => (picked = id)} />
    <Hear text="{label}. {detail}" />
  </div>
{/each}
