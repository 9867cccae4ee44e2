<script lang="ts">
  import type { Actor } from '@cantina/shared/story/stage/still.ts';
  import Fitted from '../../art/Fitted.svelte';

  const { actor, size }: { actor: Actor | undefined; size: number } = $props();
</script>

<div class="curtain">
  {#if actor}<div class="star">
      <Fitted look={actor.look} width={size * 0.42} height={size * 0.56} />
    </div>{/if}
  <div class="doorway">
    <div class="door"></div>
    <div class="door"></div>
  </div>
</div>

<style>
  .doorway {
    display: flex;
    flex: none;
    width: 10em;
    height: 13em;
    overflow: hidden;
    border: 0.8em solid #3a4266;
    border-bottom-width: 0.4em;
    border-radius: 4em 4em 0.3em 0.3em;
    background: radial-gradient(circle at 50% 70%, #fff, #ffe3a3 45%, #ffb547);
    box-shadow: 0 0 0 0.2em #171528;
  }
  .door {
    --way: -1;
    flex: 1;
    border: 0.12em solid #171528;
    background: linear-gradient(#8e9ab8 46%, #171528 0 47%, #ffb547 0 55%, #171528 0 56%, #7b87a6 0);
    transform: translateX(calc(var(--way) * 75%));
    animation: open var(--ms) ease-out both;
  }
  .door + .door {
    --way: 1;
  }
  @keyframes open {
    0%,
    25% {
      transform: none;
    }
    65%,
    100% {
      transform: translateX(calc(var(--way) * 92%));
    }
  }
</style>
