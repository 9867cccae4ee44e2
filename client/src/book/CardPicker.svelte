<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { oneLine } from '@cantina/shared/engine/words.ts';
  import type { Card } from '@cantina/shared/story/book/card.ts';
  import { cardName, type CardKind } from '@cantina/shared/table/book/names.ts';
  import { useTable } from '../table/context.svelte.ts';
  import Icon from '../ui/Icon.svelte';
  import { useBook } from './book.svelte.ts';
  import CardGrid from './CardGrid.svelte';
  import { found, kinds as terms } from './kinds.ts';

  export type Picked = Pick<Card, 'kind' | 'name' | 'foe' | 'backdrop' | 'mood'>;

  /** Finds a card, or makes a secret one from the name typed. */
  const { kinds, onpick }: { kinds: readonly CardKind[]; onpick: (card: Picked) => unknown } = $props();
  const [context, book] = [useTable(), useBook()];
  let typed = $state('');
  const name = $derived(oneLine(typed));
  const cards = $derived(book.cards.filter(({ kind }) => kinds.includes(kind)));
  const fresh = $derived(
    kinds
      .filter((kind) => name && !book.cards.some((card) => cardName(card) === cardName({ kind, name })))
      .flatMap<Pick<Card, 'kind' | 'foe'> & { label: string; icon: string }>((kind) =>
        kind === 'person'
          ? [
              { kind, foe: false, label: 'New friend', icon: 'aid' },
              { kind, foe: true, label: 'New foe', icon: 'beast' },
            ]
          : { kind, foe: false, label: `New ${terms[kind].one.toLowerCase()}`, icon: terms[kind].icon },
      ),
  );
  let busy = false;

  async function make({ kind, foe }: Pick<Card, 'kind' | 'foe'>): Promise<void> {
    if (busy) return;
    busy = true;
    const card = { kind, name, foe };
    if (await context.send({ type: 'write-card', ...card })) onpick(card);
    busy = false;
  }
</script>

<label class="label">
  Find in the book, or type a new name
  <input bind:value={typed} maxlength={limits.name} autocomplete="off" data-first />
</label>
{#if fresh.length > 0}
  <div class="wrap tight">
    {#each fresh as each (each.label)}
      <button type="button" onclick={() => make(each)}><Icon name={each.icon} />{each.label}</button>
    {/each}
  </div>
{/if}
<CardGrid cards={found(cards, typed)} {onpick} />
