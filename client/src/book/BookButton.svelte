<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import Lazy from '../ui/Lazy.svelte';

  const { label, class: look }: { label: string; class?: string } = $props();
  let open = $state(false);
</script>

<button class={look} onclick={() => (open = true)}><Icon name="book" />{label}</button>
{#if open}
  <Lazy load={() => import('./Book.svelte')}>
    {#snippet children({ default: Book })}
      <Dialog title="Our book" icon="book" wide onclose={() => (open = false)}><Book /></Dialog>
    {/snippet}
  </Lazy>
{/if}
