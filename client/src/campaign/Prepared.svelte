<script lang="ts">
  import OfferButton from '../table/actions/OfferButton.svelte';
  import { useTable } from '../table/context.svelte.ts';
  import IconButton from '../ui/IconButton.svelte';

  const { onfired }: { onfired: () => void } = $props();
  const context = useTable();
  const all = $derived(Object.values(context.view.table.prepared));
</script>

{#if all.length > 0}
  <h3>Saved for one tap</h3>
  <div class="grid" style:--cell="20rem">
    {#each all as { id: prepared, label, intent } (prepared)}
      {const detail = $derived(
        typeof intent.text === 'string' && intent.text !== label ? intent.text : undefined,
      )}
      <div class="row">
        <OfferButton
          offer={{
            group: 'prepared',
            label,
            detail,
            icon: intent.type === 'set-scene' ? 'scene' : intent.type === 'give-thing' ? 'treasure' : 'zap',
            intent: { type: 'fire', prepared },
          }}
          ondone={onfired}
        />
        <IconButton
          icon="delete"
          label="Discard {label}"
          onclick={() => context.send({ type: 'discard', prepared })}
        />
      </div>
    {/each}
  </div>
{/if}
