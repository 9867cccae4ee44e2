<script lang="ts">
  import { untrack } from 'svelte';
  import type { Line } from '@cantina/shared/engine/line.ts';
  import { useShow } from '../../table/scene/show.svelte.ts';
  import Sum from '../../art/Sum.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { useGame } from './context.ts';
  import { tellingMs } from './ticker-pace.ts';

  const [context, show] = [useGame(), useShow()];
  const told = (lines: readonly Line[]): Line[] => lines.filter(({ secret }) => !secret);
  const latest = $derived(
    told(context.source.feed.findLast(({ lines }) => told(lines).length > 0)?.lines ?? []).at(-1),
  );
  /** Reactions arrive all at once, and every one is told, one at a time. */
  let queue = $state.raw<Line[]>([]);
  let reading = $state.raw<Line[]>();
  const next = $derived(queue[0]);
  const line = $derived(next ?? latest);

  // The feed is followed by its ids, since `fresh` holds only the last of two patches that come together.
  let heard = untrack(() => context.source.feed.at(-1)?.id);
  $effect(() => {
    const { feed, fresh } = context.source;
    if (feed.at(-1)?.id === heard) return;
    const last = feed.findLastIndex(({ id }) => id === heard);
    // After a long time away the lines no longer join up, and are the Story's to tell.
    const items = !context.live ? fresh : last < 0 ? [] : feed.slice(last + 1);
    heard = feed.at(-1)?.id;
    const kept = context.live && !items.some(({ restores }) => restores) ? untrack(() => queue) : [];
    queue = [...kept, ...told(items.flatMap(({ lines }) => lines))];
  });
  $effect(() => show.follow(() => queue));
  $effect(() => {
    if (!next) return undefined;
    const ms = untrack(() => tellingMs(next, queue.length - 1));
    untrack(() => show.cue(next, ms));
    const timer = setTimeout(() => (queue = queue.slice(1)), ms);
    return () => clearTimeout(timer);
  });
</script>

<div class={['row tight ticker', line?.tone]}>
  <div class="row grow line" aria-hidden="true">
    {#if line?.dice}
      <Sum dice={line.dice} tone={line.tone} size={22} />
    {:else if line}
      <span class="toned row"><Icon name={line.icon ?? 'chat'} /></span><span class="grow words">
        {line.text}
      </span>
    {/if}
  </div>
  {#if context.live && queue.length > 3}
    <button
      aria-label="Read the next {queue.length - 1} lines now"
      onclick={() => ([reading, queue] = [queue, []])}
    >
      +{queue.length - 1}
    </button>
  {/if}
</div>
{#if reading}
  <Dialog title="What just happened" icon="list" onclose={() => (reading = undefined)}>
    {#each reading as { text, icon, tone }, index (index)}
      <p class={['row', tone]}>
        <span class="toned row"><Icon name={icon ?? 'chat'} /></span><span class="grow">{text}</span>
      </p>
    {/each}
  </Dialog>
{/if}

<style>
  .ticker {
    flex: none;
    height: 48px;
    padding: 0 10px;
    overflow: hidden;
    font-size: 0.9375rem;
    line-height: 1.2;
  }
  .ticker :global(small) {
    font-size: 0.8125rem;
  }
  button {
    flex: none;
    padding: 0 6px;
  }
  .toned {
    flex: none;
  }
  .words {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
