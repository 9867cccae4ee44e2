<script lang="ts">
  import type { Card } from '@cantina/shared/story/book/card.ts';
  import Icon from '../ui/Icon.svelte';
  import CardFace from './CardFace.svelte';
  import { standingOf } from './kinds.ts';

  const { card, onclick }: { card: Card; onclick: () => unknown } = $props();
  const secret = $derived(!card.shown && !card.first);
</script>

<button type="button" class={{ secret }} {onclick}>
  <CardFace {card} size={84} wide />
  <b>{card.name}</b>
  <small class={card.here ? 'toned good' : 'muted'}>
    {#if secret}<Icon name="hidden" size={14} /> Only you know{:else}{standingOf(card)}{/if}
  </small>
</button>

<style>
  button {
    flex-direction: column;
    justify-content: start;
    gap: 3px;
    padding: 5px 5px 7px;
  }
  b {
    font-size: 0.9375rem;
    line-height: 1.1;
  }
  small {
    margin-top: auto;
    font-size: 0.8125rem;
    font-weight: 400;
  }
  small :global(svg) {
    vertical-align: -2px;
  }
  .secret {
    border: 1px dashed var(--secret);
  }
  .secret small {
    color: var(--secret);
  }
</style>
