<script lang="ts">
  import { untrack } from 'svelte';
  import type { Line } from '@cantina/shared/engine/line.ts';
  import { useGame } from './context.ts';
  import Sum from '../../table/scene/Sum.svelte';
  import Icon from '../../ui/Icon.svelte';

  const context = useGame();
  const told = (lines: readonly Line[]): Line[] => lines.filter(({ secret }) => !secret);
  const latest = $derived(
    told(context.source.feed.findLast(({ lines }) => told(lines).length > 0)?.lines ?? []).at(-1),
  );
  /** Reactions arrive all at once, and are told one at a time. */
  let queue = $state.raw<Line[]>([]);
  const next = $derived(queue[0]);
  const line = $derived(next ?? latest);

  $effect(() => {
    const lines = told(context.source.fresh.flatMap((item) => item.lines));
    // Only dice are worth falling behind the map for.
    untrack(() => (queue = [...(context.live ? queue.filter(({ dice }) => dice).slice(-4) : []), ...lines]));
  });
  $effect(() => {
    if (!next) return undefined;
    const ms = untrack(() => Math.max(450, Math.min(next.dice ? 1500 : 800, 7000 / queue.length)));
    const timer = setTimeout(() => (queue = queue.slice(1)), ms);
    return () => clearTimeout(timer);
  });
</script>

<div class={['row ticker', line?.tone]} aria-hidden="true">
  {#if line?.dice}
    <Sum dice={line.dice} tone={line.tone} size={22} />
  {:else if line}
    <span class="toned row"><Icon name={line.icon ?? 'chat'} /></span><span class="grow words">
      {line.text}
    </span>
  {/if}
</div>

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
