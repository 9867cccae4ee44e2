<script lang="ts">
  import { untrack } from 'svelte';
  import type { Intent } from '@cantina/shared/engine/entry.ts';
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { loosely, oneLine } from '@cantina/shared/engine/words.ts';
  import { lookOf } from '@cantina/shared/story/looks/look.ts';
  import {
    afterOffering,
    surprise,
    type Surprise,
    type SurpriseKind,
  } from '@cantina/shared/story/surprises/surprise.ts';
  import { arrivalOf, sceneOf, tellingOf, threadOf } from '@cantina/shared/story/surprises/uses.ts';
  import { useBook } from '../book/book.svelte.ts';
  import CardFace from '../book/CardFace.svelte';
  import { useTable } from '../table/context.svelte.ts';
  import { useDraft } from '../table/drafts.svelte.ts';
  import { useShow } from '../table/scene/show.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import { notices } from '../ui/notices.svelte.ts';
  import { casualRandom } from '../ui/random.ts';
  import Toggle from '../ui/Toggle.svelte';
  import { useDesk } from './desk.ts';
  import MoveOn from './MoveOn.svelte';
  import Names from './Names.svelte';

  type Tab = SurpriseKind | 'names';

  interface Hand {
    tab: Tab;
    /** What was drawn for this scene stays, so that closing the dialog in mid-sentence loses nothing. */
    scene: string;
    drawn: Partial<Record<SurpriseKind, Surprise>>;
    name: string;
  }

  const { onclose }: { onclose: () => void } = $props();
  const [context, desk, show, book] = [useTable(), useDesk(), useShow(), useBook()];
  const tabs: [Tab, label: string, icon: string][] = [
    ['place', 'Place', 'scene'],
    ['person', 'Person', 'people'],
    ['twist', 'Twist', 'turn-back'],
    ['complication', 'Trouble', 'warning'],
    ['names', 'Names', 'names'],
  ];
  const offered = useDraft<string[]>('surprises-offered', []);
  const draft = useDraft<Hand>('surprise', { tab: 'complication', scene: '', drawn: {}, name: '' });
  const hand = $derived(draft.value);
  const current = $derived(hand.tab === 'names' ? undefined : hand.drawn[hand.tab]);
  const named = $derived(
    current && { ...current, name: (current.kind === 'person' && oneLine(hand.name)) || current.name },
  );
  const taken = $derived(
    book.cards.some(({ kind, name }) => kind === 'person' && loosely(name) === loosely(named?.name ?? '')),
  );
  let foe = $state(false);
  let moving = $state.raw<Intent>();
  let round = $state(0);
  let busy = false;

  function draw(kind: SurpriseKind): void {
    const next = surprise(casualRandom, kind, {
      world: desk.world ?? 'galaxy',
      still: show.still,
      backdrops: context.screens.theme?.backdrops,
      offered: offered.value,
      known: book.cards.map(({ name }) => name),
    });
    hand.drawn[kind] = next;
    if (next) offered.value = afterOffering(offered.value, next);
    if (kind === 'person') [hand.name, foe] = [next?.name ?? '', false];
  }

  function turnTo(tab: Tab): void {
    const scene = context.view.story.scene?.id ?? '';
    if (hand.scene !== scene) Object.assign(hand, { scene, drawn: {} });
    hand.tab = tab;
    if (tab !== 'names' && !hand.drawn[tab]) draw(tab);
  }

  // The book says who has been met already. If it cannot be had, a surprise is still better than none.
  const ready = $derived(book.loaded || book.problem !== undefined);
  $effect(() => (ready ? untrack(() => turnTo(hand.tab)) : undefined));

  async function use({ kind }: Surprise, intent: Intent, done?: string): Promise<void> {
    if (busy) return;
    busy = true;
    const sent = await context.sendOffered(intent);
    busy = false;
    if (!sent) return;
    hand.drawn[kind] = undefined;
    onclose();
    if (done) notices.show(done, 'good');
  }
</script>

{#if moving}
  <MoveOn scene={moving} afresh={false} {onclose} />
{:else}
  <Dialog title="Surprise me" icon="just-works" {onclose}>
    <div class="kinds" role="group" aria-label="What do you need?">
      {#each tabs as [tab, label, icon] (tab)}
        <button class="tile" aria-pressed={hand.tab === tab} onclick={() => turnTo(tab)}>
          <Icon name={icon} size={24} />{label}
        </button>
      {/each}
    </div>
    <div class="offer stack" aria-live="polite">
      {#if hand.tab === 'names'}
        {#key round}<Names />{/key}
      {:else if named?.kind === 'person'}
        <div class="row">
          <CardFace
            card={{ kind: 'person', look: lookOf(named.name, desk.world === 'wasteland' ? 'human' : '') }}
            size={84}
          />
          <label class="label grow">
            Name. Change it if you like
            <input
              bind:value={hand.name}
              maxlength={limits.name}
              placeholder={current?.name}
              autocomplete="off"
            />
          </label>
        </div>
        {#if taken}<p class="toned mixed">
            The book has someone of that name. Pick another, or bring them on from the book.
          </p>{/if}
        <p class="aloud">{named.text}</p>
        <p class="panel"><small class="muted">Only you know</small><br />{named.want}</p>
        <Toggle label="They are against the heroes" on={foe} onchange={(on) => (foe = on)} />
      {:else if named}
        {#if named.kind === 'place'}<CardFace card={{ ...named, kind: 'place' }} size={130} wide />{/if}
        <h3 class="display toned">{named.name}</h3>
        <p class="aloud">{named.text}</p>
      {:else if ready}
        <p>
          Every one that fits this scene is in your book already. Bring one back from there, or try another
          kind.
        </p>
      {/if}
    </div>
    {#snippet actions()}
      <button onclick={() => (hand.tab === 'names' ? round++ : draw(hand.tab))}>
        <Icon name="shuffle" />Another
      </button>
      {#if named?.kind === 'place'}
        <button class="primary big" onclick={() => (moving = sceneOf(named))}>Go there</button>
      {:else if named?.kind === 'person'}
        <button class="primary big" onclick={() => use(named, arrivalOf(named, foe))}>Bring them on</button>
      {:else if named}
        <button
          onclick={() =>
            use(
              named,
              threadOf(named, book.cards),
              'Kept in the book as an open thread. Only you can see it.',
            )}
        >
          <Icon name="thread" />Keep for later
        </button>
        <button class="primary big" onclick={() => use(named, tellingOf(named))}>Tell the table</button>
      {/if}
    {/snippet}
  </Dialog>
{/if}

<style>
  .kinds {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 4px;
  }
  .tile {
    padding-inline: 0;
    font-size: 0.875rem;
  }
  /* Of one height, so that Another stays under the finger. */
  .offer {
    min-height: min(21rem, 50vh);
  }
  h3 {
    font-size: 1.25rem;
  }
  .aloud {
    font-size: 1.2rem;
  }
</style>
