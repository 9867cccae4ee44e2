<script lang="ts">
  import type { FeedItem } from '@cantina/shared/engine/line.ts';
  import { counted } from '@cantina/shared/engine/words.ts';
  import type { Rewind } from '@cantina/shared/engine/undo.ts';
  import { useTable } from '../table/context.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { previewRewind, redoable } from './rewind-preview.ts';

  const { rewind, onclose }: { rewind: Rewind; onclose: () => void } = $props();
  const context = useTable();
  const { feed } = $derived(context.source);
  // The target is fixed on opening. If the game moves on, the list grows and the MC sees that it has.
  // svelte-ignore state_referenced_locally
  const entry =
    rewind.entry ?? feed.findLast(({ id, undoable }) => undoable && !context.cancelled.has(id))?.id;
  const { cancelled, revived } = $derived(previewRewind(feed, { type: rewind.type, entry }));

  async function send(intent: Rewind): Promise<void> {
    if (await context.send({ ...intent })) onclose();
  }
</script>

{#snippet list(title: string, items: readonly FeedItem[])}
  {#if items.length > 0}
    <h3>{title}</h3>
    <ol class="stack tight">
      {#each items as { id, lines } (id)}
        <li class="panel">
          {lines.flatMap(({ text, firm }) => (firm ? [] : text)).join(' ') ||
            'A small step, such as a choice opening or closing.'}
        </li>
      {/each}
    </ol>
  {/if}
{/snippet}

<Dialog title={rewind.type === 'undo' ? 'Take it back?' : 'Bring it back?'} icon={rewind.type} {onclose}>
  {@render list('This will stand again', revived)}
  {@render list('This will be cancelled', cancelled)}
  <p class="muted">
    {entry
      ? 'Chat and notes stay. A roll that is made again keeps its dice, so nobody gets better ones.'
      : 'There is nothing here to take back.'}
  </p>
  {#snippet actions()}
    {#if !rewind.entry && redoable(feed)}<button onclick={() => send({ type: 'redo' })}>
        Redo the last undo
      </button>{/if}
    {#if entry}
      <button
        class="primary big"
        data-first
        onclick={() => send({ type: rewind.type, entry, latest: cancelled.at(-1)?.id })}
      >
        {rewind.type === 'undo'
          ? `Undo ${counted(cancelled.length, 'action')}`
          : `Redo ${counted(revived.length, 'action')}`}
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  li {
    padding: 8px 12px;
    background: var(--page);
  }
</style>
