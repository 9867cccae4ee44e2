<script lang="ts">
  import { untrack } from 'svelte';
  import type { Offer } from '@cantina/shared/engine/offer.ts';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { catchFocus, takeFocus } from '../../ui/arrival.ts';
  import Hear from '../../ui/Hear.svelte';
  import { layers } from '../../ui/layers.svelte.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import Subject from '../../ui/Subject.svelte';
  import Answers from './Answers.svelte';
  import Lines from '../feed/Lines.svelte';
  import OrPictures from './OrPictures.svelte';
  import PassSpotlight from './PassSpotlight.svelte';
  import { useTable } from '../context.svelte.ts';
  import Signals from './Signals.svelte';
  import { useShow } from '../scene/show.svelte.ts';
  import Sum from '../../art/Sum.svelte';

  const context = useTable();
  const show = useShow();
  const { Badges, Moves, Portrait } = context.screens;
  let picked = $state<Id>();
  const character = $derived((context.own.find(({ id }) => id === picked) ?? context.own[0])?.id ?? '');
  const asked = $derived(
    context.waiting.filter(
      (each) => context.owns(each.character) && !each.temptation && (each.on === 'player' || !context.told),
    ),
  );
  const needed = $derived(
    asked.find(({ on }) => on === 'player')?.character ??
      context.screens.overview.whoseTurn?.(context.view.game)?.id ??
      context.view.table.spotlight,
  );
  const own = $derived(asked.filter((each) => each.character === character));
  const answersTo = (id: Id): readonly Offer[] =>
    context.screens.answers(context.view, { ...context.viewer, role: 'player' }, id);
  // Of those that wait for the MC, one that can be taken back comes before a miss.
  const prompt = $derived(
    own.find(({ on }) => on === 'player') ?? own.find((each) => answersTo(each.prompt).length > 0) ?? own[0],
  );
  const go = $derived(prompt && context.rollBehind(prompt));
  // A long list of Costs hides the table, and with it what the success did.
  const deed = $derived(
    context.source.feed.slice(-1).find(({ lines }) => lines.some(({ who }) => who === character)),
  );
  const sittingOut = $derived(context.view.table.sittingOut.includes(character));
  const canMove = $derived(context.screens.canMove(context.view, character));

  // On a shared tablet, whichever hero the table needs comes to the front, once no dialog is in use.
  let heeded: Id | null = null;
  $effect(() => {
    if (needed === heeded || layers.open.length > 0) return;
    heeded = needed;
    if (needed && untrack(() => context.owns(needed))) picked = needed;
  });
</script>

{#snippet moves()}
  {#key character}
    <Subject name={context.own.length > 1 ? context.nameOf(character) : undefined}>
      <Moves {character}><Signals {character} /></Moves>
    </Subject>
  {/key}
{/snippet}

<div
  class="dock docked stack tight"
  role="group"
  aria-label="Your moves"
  data-prompt={prompt?.on === 'player' ? prompt.prompt : undefined}
>
  {#if context.own.length > 1}
    <div class="wrap tight">
      {#each context.own as { id, name } (id)}
        <button class="grow who" aria-pressed={id === character} onclick={() => (picked = id)}>
          <Portrait character={id} size={32} /><span class="clip">{name}</span>
        </button>
      {/each}
    </div>
  {/if}
  <div class="wrap tight state"><Portrait {character} size={24} /><Badges {character} /></div>
  {#if sittingOut}
    <p>{context.nameOf(character)} is sitting out.</p>
    <button class="primary big" onclick={() => context.send({ type: 'sit-out', character, out: false })}>
      I am here! Join in
    </button>
  {:else if prompt}
    {const question = $derived(prompt.on === 'player' ? prompt.question : prompt.status)}
    {#if show.inSight}
      <!-- The stage has the dice, and what came of them. -->
    {:else if go?.line.dice}
      {#key go.item.id}<Sum
          dice={go.line.dice}
          tone={go.line.tone}
          size={38}
          tumble={context.source.fresh.includes(go.item)}
        />{/key}
    {:else if deed}
      <Lines item={deed} />
    {/if}
    {#key prompt.prompt}
      <div class="row">
        <h2
          class="grow"
          tabindex="-1"
          {@attach takeFocus}
          {@attach (heading) => heading.closest('.dock')?.scrollTo(0, 0)}
        >
          {question}
        </h2>
        <Hear text={question} />
      </div>
    {/key}
  {:else}
    <h2 class="unseen" tabindex="-1" {@attach catchFocus}>Moves for {context.nameOf(character)}</h2>
  {/if}
  {#if context.told && !sittingOut && !prompt}
    <Lazy load={() => import('../../storyteller/StoryChoices.svelte')}>
      {#snippet children({ default: StoryChoices })}<StoryChoices {character} {moves} />{/snippet}
    </Lazy>
  {:else if !sittingOut}
    <OrPictures {character} prompt={prompt?.on === 'player' ? prompt : undefined}>
      <!-- One copy, whether or not a prompt is open, so that its dialog stays when the MC answers a miss. -->
      {#if !prompt || canMove}{@render moves()}{/if}
      {#if prompt}
        {#key prompt.prompt}
          <Answers offers={answersTo(prompt.prompt)} />
        {/key}
        {#if !canMove}<Signals {character} />{/if}
      {:else}
        <PassSpotlight {character} />
      {/if}
    </OrPictures>
  {/if}
</div>

<style>
  .dock {
    --docked-most: calc(100% - 14.25rem);
    padding: 8px 10px;
  }
  /* A phone has no room to show the party, so the badges come here, without the figures. */
  :global(.dock > .state:not(:has(> .badge))),
  .state > :global(:not(.badge, :first-child)) {
    display: none;
  }
  .who {
    flex-basis: 7rem;
    padding: 2px 8px;
  }
  @media (max-height: 32rem) and (max-width: 33.99rem) {
    .dock {
      order: -1;
      max-height: none;
    }
  }
</style>
