<script lang="ts">
  import type { Beat } from '@cantina/shared/engine/beat.ts';
  import type { Look } from '@cantina/shared/story/looks/look.ts';
  import type { Actor } from '@cantina/shared/story/stage/still.ts';
  import Fitted from '../../art/Fitted.svelte';

  interface Props {
    actor: Actor | undefined;
    size: number;
    beat: Extract<Beat, { kind: 'hand' }>;
    look: Look;
    other: Actor | undefined;
  }

  /** A thing changes hands, or is picked up or put down. */
  const { actor, size, beat, look, other }: Props = $props();
</script>

{#snippet hands(one: Actor | undefined)}
  {#if one}
    <div class="hands">
      <Fitted look={one.look} width={size * 0.36} height={size * 0.4} /><span>{one.name}</span>
    </div>
  {/if}
{/snippet}

<div class="curtain">
  <div class="passing">
    {@render hands(actor)}
    <div class={['passed', { up: !beat.who, down: !beat.whom }]}>
      <Fitted {look} width={size * 0.3} />
    </div>
    {@render hands(other)}
  </div>
  <b class={['title', { long: beat.what.length > 24 }]}>{beat.what}</b>
</div>

<style>
  :global(.moment.hand) .curtain {
    flex-direction: column;
    gap: 0.5em;
    /* Clear of the subtitles. */
    padding-bottom: 2.5em;
  }
  .passing {
    display: flex;
    align-items: center;
    gap: 1em;
  }
  .hands {
    display: grid;
    justify-items: center;
    gap: 0.3em;
    width: 8em;
  }
  .hands span {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .passed {
    --from: translateX(-6em) scale(0.5);
    --to: translateX(6em) scale(0.5);
    position: relative;
    display: flex;
    filter: drop-shadow(0 0 0.8em #ffe3a3);
    animation: pass var(--ms) ease-in-out both;
  }
  .up {
    --from: translateY(3em) scale(0.6);
  }
  .down {
    --to: translateY(3em) scale(0.6);
  }
  .title {
    display: -webkit-box;
    flex: none;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .title:not(.long) {
    font-size: 1.7em;
  }
  @keyframes pass {
    0%,
    15% {
      transform: var(--from);
    }
    40%,
    55% {
      transform: translateY(-1.5em) scale(1.15);
    }
    80%,
    100% {
      transform: var(--to);
    }
  }
</style>
