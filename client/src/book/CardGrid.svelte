<script lang="ts">
  import type { Card } from '@cantina/shared/story/book/card.ts';
  import CardTile from './CardTile.svelte';

  const { cards, onpick }: { cards: readonly Card[]; onpick: (card: Card) => unknown } = $props();
  // A year's cards at once would freeze a phone.
  const page = 36;
  let most = $state(page);
</script>

<div class="grid" style:--cell="clamp(5.6rem, 11vw, 9rem)">
  {#each cards.slice(0, most) as card (card.id)}<CardTile {card} onclick={() => onpick(card)} />{/each}
</div>
{#if cards.length > most}
  <button type="button" onclick={() => (most += 2 * page)}>Show more ({cards.length - most})</button>
{/if}
