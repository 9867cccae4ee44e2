<script lang="ts">
  import OfferButton from '../table/actions/OfferButton.svelte';
  import { useTable } from '../table/context.svelte.ts';
  import IconButton from '../ui/IconButton.svelte';

  const { onfired }: { onfired: () => void } = $props();
  const context = useTable();
</script>

{#each Object.values(context.view.table.prepared) as { id: prepared, label, intent } (prepared)}
  {const detail = $derived(
    typeof intent.text === 'string' && intent.text !== label ? intent.text : undefined,
  )}
  <div class="row">
    <OfferButton
      offer={{
        group: 'prepared',
        label,
        detail,
        icon: intent.type === 'set-scene' ? 'scene' : 'zap',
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
{:else}
  <p>Nothing yet. When you write a scene or a move, tap “Save for later”, and it waits here for one tap.</p>
{/each}
