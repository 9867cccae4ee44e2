<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { cardKinds, cardName, type CardKind } from '@cantina/shared/table/book/names.ts';
  import { useTable } from '../table/context.svelte.ts';
  import Icon from '../ui/Icon.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { useBook } from './book.svelte.ts';
  import CardGrid from './CardGrid.svelte';
  import CardPage from './CardPage.svelte';
  import { found, kinds } from './kinds.ts';

  const [context, book] = [useTable(), useBook()];
  let typed = $state('');
  let only = $state<CardKind>();
  let making = $state(false);
  /** A card that was just made is known only by its name. */
  let opened = $state<Id>();
  const open = $derived(book.cards.find((card) => card.id === opened || cardName(card) === opened));
  const matches = $derived(found(book.cards, typed));
  const cards = $derived(matches.filter(({ kind }) => kind === (only ?? kind)));
  const present = $derived(
    cardKinds.filter((kind) => kind === only || book.cards.some((card) => card.kind === kind)),
  );

  $effect(() => {
    if (open) opened = open.id;
  });
</script>

<div class="stack">
  {#if book.cards.length > 0 || context.isMc}
    <div class="row">
      <input
        class="grow"
        type="search"
        aria-label="Search the book"
        placeholder="Search the book"
        bind:value={typed}
      />
      {#if context.isMc}<button class="primary" onclick={() => (making = true)}>
          <Icon name="add" />New card
        </button>{/if}
    </div>
  {/if}
  {#if present.length > 1}
    <div class="kinds" role="group" aria-label="Show only">
      {#each present as kind (kind)}
        <button
          class="tile"
          aria-pressed={only === kind}
          onclick={() => (only = only === kind ? undefined : kind)}
        >
          <Icon name={kinds[kind].icon} size={20} />{kinds[kind].many}
        </button>
      {/each}
    </div>
  {/if}
  {#if book.problem}<p class="panel mixed" role="alert">
      {book.problem} The book catches up when the connection is back.
    </p>{/if}
  {#if cards.length > 0}
    <CardGrid {cards} onpick={({ id }) => (opened = id)} />
  {:else if !book.loaded}
    <p class="muted">Opening the book…</p>
  {:else if book.cards.length > 0}
    <p class="muted">No card says that{only ? ` among the ${kinds[only].many.toLowerCase()}` : ''}.</p>
  {:else}
    <div class="stack centred muted">
      <Icon name="book" size={56} />
      <p>
        The book fills itself as you play. Everyone you meet, everywhere you go and everything you find gets a
        card.
        {#if context.isMc}A card that you make now stays secret until it comes into the story.{/if}
      </p>
    </div>
  {/if}
</div>

{#if open}
  {#key open.id}<CardPage
      card={open}
      onopen={(id) => (opened = id)}
      onclose={() => (opened = undefined)}
    />{/key}
{/if}
{#if making}
  <Lazy load={() => import('./CardForm.svelte')}>
    {#snippet children({ default: CardForm })}
      <CardForm
        kind={only ?? 'person'}
        onsaved={(card) => (opened = cardName(card))}
        onclose={() => (making = false)}
      />
    {/snippet}
  </Lazy>
{/if}

<style>
  .kinds {
    display: flex;
    gap: 4px;
  }
  .kinds button {
    flex: 1 1 auto;
    max-width: 7rem;
    padding: 4px 2px;
    font-size: 0.8125rem;
  }
</style>
