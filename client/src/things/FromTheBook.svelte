<script lang="ts">
  import { loosely } from '@cantina/shared/engine/words.ts';
  import Fitted from '../art/Fitted.svelte';
  import { useBook } from '../book/book.svelte.ts';
  import { useHoldings } from './holdings.svelte.ts';

  /** Treasures in the book that the party does not have, so that the MC need not type one again. */
  const { typed, onpick }: { typed: string; onpick: (name: string) => void } = $props();
  const [book, holdings] = [useBook(), useHoldings()];
  const most = 6;
  const cards = $derived(
    book.cards
      .filter(({ kind, here, name }) => kind === 'thing' && !here && loosely(name).includes(loosely(typed)))
      .toSorted((a, b) => Number(Boolean(a.first)) - Number(Boolean(b.first)))
      .slice(0, most),
  );
</script>

{#if cards.length > 0}
  <div class="wrap tight" role="group" aria-label="From the book">
    {#each cards as { id, name } (id)}
      <button type="button" aria-pressed={name === typed} onclick={() => onpick(name)}>
        <Fitted look={holdings.lookOf(name)} width={28} />{name}
      </button>
    {/each}
  </div>
{/if}

<style>
  button {
    padding: 4px 10px;
    font-size: 0.9375rem;
    overflow-wrap: anywhere;
  }
</style>
