<script lang="ts">
  import { dataUrlOf } from '../../ui/files.ts';
  import { useTable } from '../context.svelte.ts';

  const { hash, small = false }: { hash: string; small?: boolean } = $props();
  const context = useTable();
  const wanted = $derived(hash);
  const connected = $derived(context.live?.state.is !== 'offline');
  let shown = $state.raw<{ hash: string; url: string }>();

  // A picture needs the seat's key, which an <img> cannot send.
  $effect(() => {
    const hash = wanted;
    if (!connected || shown?.hash === hash) return;
    context.source
      .picture(hash)
      .then(dataUrlOf)
      .then((url) => hash === wanted && (shown = { hash, url }))
      .catch(() => undefined);
  });
</script>

{#if shown?.hash === hash}
  <img class={{ small }} src={shown.url} alt={small ? '' : 'What the MC is showing'} />
{/if}

<style>
  img {
    width: 100%;
    max-height: 45dvh;
    border-radius: var(--radius);
    background: #000;
    object-fit: contain;
  }
  .small {
    width: 56px;
    height: 42px;
    border-radius: 6px;
    object-fit: cover;
  }
</style>
