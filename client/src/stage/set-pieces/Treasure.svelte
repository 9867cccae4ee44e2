<script lang="ts">
  import type { Beat } from '@cantina/shared/engine/beat.ts';
  import type { Look } from '@cantina/shared/story/looks/look.ts';
  import type { Actor } from '@cantina/shared/story/stage/still.ts';
  import Fitted from '../../art/Fitted.svelte';

  interface Props {
    actor: Actor | undefined;
    size: number;
    beat: Extract<Beat, { kind: 'treasure' | 'part-with' }>;
    look: Look;
  }

  /** A thing's card, as it is found or lost. */
  const { actor, size, beat, look }: Props = $props();
  const got = $derived(beat.kind === 'treasure');
</script>

<div class="curtain">
  {#if got}<div class="rays"></div>{/if}
  <div class="card">
    <Fitted {look} width={size * 0.34} />
    <b class={{ long: beat.what.length > 24 }}>{beat.what}</b>
    {#if !got}<span>Gone!</span>{:else if actor}<span>for {actor.name}</span>{:else if !beat.who}<span>
        Found!
      </span>{/if}
  </div>
</div>

<style>
  .card {
    position: relative;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.5em;
    width: 15em;
    min-height: 16em;
    padding: 0.8em;
    border: 0.4em solid #ffb547;
    border-radius: 1.2em;
    background: #fff4dc;
    color: #4a2c00;
    transform: rotate(-3deg);
    animation: deal var(--ms) ease-out both;
  }
  .card b {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 5;
    line-clamp: 5;
  }
  .card b:not(.long) {
    font-size: 1.7em;
  }
  :global(.part-with) .card {
    border-color: #8e9ab8;
    background: #dfe3ee;
    color: #262b45;
    transform: rotate(5deg);
    animation: slip var(--ms) ease-out both;
  }
  @keyframes deal {
    0%,
    5% {
      transform: translateY(60%) rotate(30deg) scale(0, 0.4);
    }
    22% {
      transform: rotate(-6deg) scale(1.08);
    }
    30% {
      transform: rotate(-3deg);
    }
  }
  @keyframes slip {
    0%,
    25% {
      transform: none;
    }
    40%,
    70% {
      transform: rotate(5deg);
      opacity: 1;
    }
    100% {
      transform: translateY(70%) rotate(24deg) scale(0.5);
      opacity: 0;
    }
  }
</style>
