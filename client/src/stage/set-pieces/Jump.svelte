<script lang="ts">
  import type { Actor } from '@cantina/shared/story/stage/still.ts';
  import Fitted from '../../art/Fitted.svelte';

  /** A ship jumps to hyperspace. */
  const { actor, size }: { actor: Actor | undefined; size: number } = $props();
</script>

<div class="curtain">
  <svg class="streaks" viewBox="-100 -100 200 200" preserveAspectRatio="xMidYMid slice">
    {#each { length: 48 }, index (index)}
      <path
        d="M{14 + ((index * 29) % 60)} 0h{12 + ((index * 17) % 40)}"
        transform="rotate({index * 137.5})"
      />
    {/each}
  </svg>
  {#if actor}<div class="ship">
      <Fitted look={actor.look} width={size * 0.6} height={size * 0.5} />
    </div>{/if}
</div>

<style>
  .streaks {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    stroke: #eaf6ff;
    stroke-linecap: round;
    stroke-width: 0.7;
    animation: streak var(--ms) ease-in both;
  }
  .ship {
    position: relative;
    display: flex;
    animation: away var(--ms) ease-out both;
  }
  @keyframes streak {
    from {
      transform: scale(0.8);
      opacity: 0.2;
    }
    to {
      transform: scale(3);
    }
  }
  @keyframes away {
    0%,
    35% {
      transform: none;
    }
    55% {
      transform: scale(1.15);
    }
    85%,
    100% {
      transform: scale(0);
    }
  }
</style>
