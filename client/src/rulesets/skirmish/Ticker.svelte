<script lang="ts">
  import type { Line } from '@cantina/shared/engine/line.ts';
  import { useGame } from './context.ts';
  import { useShow } from '../../table/scene/show.svelte.ts';
  import Sum from '../../table/scene/Sum.svelte';
  import Icon from '../../ui/Icon.svelte';

  const context = useGame();
  const show = useShow();
  const told = (lines: readonly Line[]): Line[] => lines.filter(({ secret }) => !secret);
  const latest = $derived(
    told(context.source.feed.findLast(({ lines }) => told(lines).length > 0)?.lines ?? []).at(-1),
  );
  // Reactions arrive all at once, and are told one at a time, in step with the map.
  const line = $derived(show.shot && !show.shot.line.secret ? show.shot.line : latest);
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
