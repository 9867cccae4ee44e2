<script lang="ts">
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    icon?: string;
    accept?: string;
    onfile: (file: File) => unknown;
  }

  const { label, icon = 'upload', accept, onfile }: Props = $props();
  let input = $state<HTMLInputElement>();

  function picked(): void {
    const file = input?.files?.[0];
    if (file) onfile(file);
    // So that the same file can be picked again once it has been mended.
    if (input) input.value = '';
  }
</script>

<button onclick={() => input?.click()}><Icon name={icon} />{label}</button>
<input bind:this={input} type="file" {accept} hidden onchange={picked} />
