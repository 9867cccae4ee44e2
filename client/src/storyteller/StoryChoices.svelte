<script lang="ts">
  import type { Snippet } from 'svelte';
  import { totalOf } from '@cantina/shared/engine/modifier.ts';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { signed } from '@cantina/shared/engine/words.ts';
  import { actorIn } from '@cantina/shared/story/stage/still.ts';
  import { askOffers } from '@cantina/shared/table/storyteller/offers.ts';
  import { wordsInView } from '@cantina/shared/table/storyteller/words.ts';
  import Portrait from '../art/Portrait.svelte';
  import OrPictures from '../table/actions/OrPictures.svelte';
  import Signals from '../table/actions/Signals.svelte';
  import { useTable } from '../table/context.svelte.ts';
  import { useShow } from '../table/scene/show.svelte.ts';
  import { settle } from '../ui/arrival.ts';
  import Choice from '../ui/Choice.svelte';
  import Hear from '../ui/Hear.svelte';
  import Icon from '../ui/Icon.svelte';
  import Company from './Company.svelte';

  /** The storyteller's words, and what it asks of this seat. `moves` are the game's own, for an idea of one's own. */
  const { character, moves }: { character: Id; moves: Snippet } = $props();
  const [context, show] = [useTable(), useShow()];
  const { ask, scene } = $derived(context.view.story);
  const offers = $derived(
    context.seat ? askOffers(context.screens.overview, context.view, context.seat) : [],
  );
  const said = $derived(wordsInView(context.source.feed));
  const words = $derived(ask?.question && !said.includes(ask.question) ? [...said, ask.question] : said);
  const isGo = $derived(ask?.kind === 'go' && ask.who === character && offers.length > 0);
  let ownIdea = $state<Id>();
</script>

{#if words.length > 0}
  <div class="row told" role="group" aria-label="The storyteller says">
    <p
      class="grow"
      {@attach (text) => (said.length >= 0 ? text.closest('.docked')?.scrollTo(0, 0) : undefined)}
    >
      {#each words as line, index (index)}
        <span class={{ question: line === ask?.question }}><bdi>{line}</bdi></span>
      {/each}
    </p>
    <Hear text={[...words, ...(isGo ? offers.map(({ label }) => `${label}?`) : [])].join(' ')} />
  </div>
{/if}

<OrPictures {character}>
  {#if isGo && ownIdea === ask?.id}
    {@render moves()}
    <button class="quiet" onclick={() => (ownIdea = undefined)}>
      <Icon name="back" />Back to the things to try
    </button>
  {:else}
    {#key ask?.id}
      <div class={['stack tight', ask?.kind]} {@attach settle}>
        {#each offers as { label, detail, icon, why, intent, modifiers }, index (index)}
          {const whom = $derived(actorIn(show.still, ask?.options[index]?.whom))}
          {const send = $derived(() => intent && context.sendOffered(intent))}
          {#if ask?.kind === 'listen'}
            <button class={index === 0 ? 'primary big' : 'quiet'} onclick={send}>
              {label}{#if icon}<Icon name={icon} />{/if}
            </button>
          {:else}
            <Choice
              {label}
              detail={modifiers ? `${signed(totalOf(modifiers))} ${detail}` : detail}
              {icon}
              {why}
              badge={ask?.kind === 'pick' && icon === 'finish' ? 'Played' : undefined}
              onclick={send}
            >
              {#if whom}<span class="whom"><Portrait look={whom.look} size={38} /></span>{/if}
            </Choice>
          {/if}
        {/each}
      </div>
    {/key}
    {#if (scene?.crawl && scene.reading) || ask?.kind === 'pick'}
      <Company />
    {:else if !scene?.reading}
      <div class="row tight">
        {#if isGo}
          <button class="grow" onclick={() => (ownIdea = ask?.id)}><Icon name="coach" />My own idea</button>
        {:else}<span class="grow"></span>{/if}
        <Signals {character} />
      </div>
    {/if}
  {/if}
</OrPictures>

<style>
  .told {
    align-items: start;
    gap: 0;
    line-height: 1.25;
  }
  span + span {
    margin-left: 0.25em;
  }
  .question {
    color: var(--accent);
    font-weight: 700;
  }
  .stack:not(:has(*)) {
    display: none;
  }
  .go > :global(button) {
    min-height: 48px;
    padding-block: 2px;
    border-color: var(--edge);
    line-height: 1.15;
  }
  .whom {
    display: flex;
    order: 1;
  }
</style>
