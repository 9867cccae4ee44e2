<script lang="ts">
  import { untrack } from 'svelte';
  import { limits } from '@cantina/shared/engine/limits.ts';
  import type { Card } from '@cantina/shared/story/book/card.ts';
  import { cardKinds, type CardKind } from '@cantina/shared/table/book/names.ts';
  import Backdrop, { backdrops } from '../art/Backdrop.svelte';
  import { useTable } from '../table/context.svelte.ts';
  import { useDraft } from '../table/drafts.svelte.ts';
  import Chips from '../ui/Chips.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { kinds, rewriting } from './kinds.ts';

  interface Props {
    /** Without one, it makes a new card. */
    card?: Card;
    kind: CardKind;
    /** For a new thread: the card that it hangs on. */
    about?: Card;
    onsaved?: (card: Pick<Card, 'kind' | 'name'>) => void;
    onclose: () => void;
  }

  type Words = Pick<Card, 'kind' | 'name' | 'line' | 'shown' | 'foe' | 'secret' | 'backdrop'>;

  const { card, kind, about, onsaved, onclose }: Props = $props();
  const context = useTable();
  // Only what has been changed, so that the rest follows the book.
  const draft = useDraft<Partial<Words>>(
    untrack(() => `card.${card?.id ?? about?.id ?? 'new'}${about ? '.thread' : ''}`),
    {},
  );
  const words = $derived<Words>({
    kind,
    name: '',
    line: '',
    shown: false,
    foe: false,
    ...card,
    ...draft.value,
  });
  const thread = $derived(words.kind === 'thread');
  const change = (to: Partial<Words>): void => void Object.assign(draft.value, to);
  let busy = false;

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    if (card && Object.keys(draft.value).length === 0) return onclose();
    busy = true;
    const saved = { kind: words.kind, name: words.name };
    const scenery = draft.value.backdrop && { mood: {} };
    const sent = await context.send(
      card
        ? rewriting(card, { ...draft.value, ...scenery })
        : { type: 'write-card', ...saved, ...draft.value, about: about?.id },
    );
    busy = false;
    if (!sent) return;
    draft.discard();
    onsaved?.(saved);
    onclose();
  }
</script>

<Dialog
  title={card ? `Write on “${card.name}”` : about ? `A thread about ${about.name}` : 'A new card'}
  icon="edit"
  {onclose}
>
  <form id="card-form" class="stack" onsubmit={save}>
    {#if !card && !about}
      <Chips
        legend="What is it?"
        options={cardKinds.map((value) => ({ value, label: kinds[value].one, icon: kinds[value].icon }))}
        picked={[words.kind]}
        onpick={(kind) => change({ kind })}
      />
    {/if}
    <label class="label">
      {thread ? 'What is still open?' : 'Name'}
      <input
        bind:value={() => words.name, (name) => change({ name })}
        required
        maxlength={thread || words.kind === 'place' ? 2 * limits.name : limits.name}
        placeholder={thread ? 'Who sent the letter?' : ''}
        autocomplete="off"
      />
    </label>
    <label class="label">
      A line for the table
      <input
        bind:value={() => words.line, (line) => change({ line })}
        maxlength={limits.line}
        autocomplete="off"
      />
    </label>
    <label class="label">
      Your secret, which the table never sees
      <textarea
        bind:value={() => words.secret ?? '', (secret) => change({ secret })}
        rows="3"
        maxlength={limits.passage}></textarea>
    </label>
    {#if words.kind === 'place'}
      <div class="grid" style:--cell="4.5rem" role="group" aria-label="Backdrop">
        {#each context.screens.theme?.backdrops ?? backdrops as backdrop (backdrop)}
          <button
            type="button"
            class="view"
            aria-label={backdrop}
            aria-pressed={words.backdrop === backdrop}
            onclick={() => change({ backdrop })}
          >
            <span><Backdrop name={backdrop} /></span>
          </button>
        {/each}
      </div>
    {:else if (words.kind === 'person' || words.kind === 'ship') && !card?.first}
      <Toggle label="Comes on as a foe" on={words.foe} onchange={(foe) => change({ foe })} />
    {/if}
    <Toggle
      label={card?.first ? 'The table can read the line' : 'Show the table now'}
      detail={card?.first || thread ? undefined : 'Otherwise they get the card when it comes into the story'}
      on={words.shown}
      onchange={(shown) => change({ shown })}
    />
  </form>
  {#snippet actions()}<button class="primary" form="card-form">Save the card</button>{/snippet}
</Dialog>

<style>
  .view {
    padding: 4px;
  }
  span {
    width: 100%;
    height: 40px;
    overflow: hidden;
    border-radius: 8px;
  }
</style>
