<script lang="ts">
  import { nameKey } from '@cantina/shared/table/looks/state.ts';
  import { useBook } from '../book/book.svelte.ts';

  /** What the MC wrote on a thing's card. */
  const { name }: { name: string } = $props();
  const book = useBook();
  const card = $derived(
    book.cards.find((each) => each.kind === 'thing' && nameKey(each.name) === nameKey(name)),
  );
</script>

{#if card?.shown && card.line}<p class="prose">“{card.line}”</p>{/if}
