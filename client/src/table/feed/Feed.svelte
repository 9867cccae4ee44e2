<script lang="ts">
  import type { FeedItem } from '@cantina/shared/engine/line.ts';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import Hear from '../../ui/Hear.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { attempt } from '../../ui/notices.svelte.ts';
  import Lines from './Lines.svelte';
  import { useTable } from '../context.svelte.ts';

  interface Props {
    onrewind?: ((entry: Id) => void) | undefined;
    /** It takes no new lines until it is back in sight. */
    hidden?: boolean;
  }

  const { onrewind, hidden = false }: Props = $props();
  const context = useTable();
  const { live } = context;
  let last: readonly FeedItem[] = [];
  const feed = $derived(hidden ? last : (last = context.source.feed));
  // Newest first, drawn from the bottom up: the browser then keeps the newest in sight by itself.
  const items = $derived(feed.filter(({ lines }) => lines.length > 0).reverse());
  let reading = $state(false);

  $effect(() => (reading ? live?.holdFeed() : undefined));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<ol
  tabindex="0"
  aria-label="What has happened, newest first"
  onscroll={({ currentTarget }) => (reading = currentTarget.scrollTop < -1)}
>
  {#each items as item (item.id)}
    {const chapter = $derived(item.lines.find((line) => line.chapter && line.chapter.kind !== 'hard-move'))}
    <li class={['row', { chapter }]}>
      <Lines {item} />
      {#if onrewind && item.undoable}
        {const back = $derived(!context.cancelled.has(item.id))}
        <IconButton
          icon={back ? 'undo' : 'redo'}
          label={back ? 'Undo from here' : 'Bring this back'}
          onclick={() => onrewind(item.id)}
        />
      {:else if !onrewind}
        <Hear text={item.lines.map(({ text }) => text).join(' ')} />
      {/if}
    </li>
  {/each}
  {#if live?.hasEarlier}
    <li class="row">
      <button class="quiet grow" onclick={() => attempt(() => live.loadEarlier())}>Show earlier</button>
    </li>
  {/if}
</ol>

<style>
  ol {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    min-height: 0;
    padding: 4px 2px 4px 10px;
    overflow-y: auto;
    outline-offset: -3px;
  }
  li {
    flex: none;
    gap: 0;
    min-height: 36px;
  }
  li > :global(.lines) {
    padding: 5px 0;
  }
  li > :global(.square) {
    color: var(--edge);
  }
  .chapter {
    border-top: 1px solid var(--line);
  }
  @media (max-height: 32rem) and (max-width: 33.99rem) {
    ol {
      flex-basis: 80dvh;
      max-height: 80dvh;
    }
  }
</style>
