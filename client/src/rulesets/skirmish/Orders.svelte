<script lang="ts">
  import { phaseOf, sideOf } from '@cantina/shared/rulesets/skirmish/game.ts';
  import { scenarioOffers, sideOffers } from '@cantina/shared/rulesets/skirmish/offers/all.ts';
  import { answerOffers, chooser, waiting } from '@cantina/shared/rulesets/skirmish/prompts.ts';
  import { sides } from '@cantina/shared/rulesets/skirmish/terms.ts';
  import { askOffers } from '@cantina/shared/table/storyteller/offers.ts';
  import Answers from '../../table/actions/Answers.svelte';
  import OrPictures from '../../table/actions/OrPictures.svelte';
  import { takeFocus } from '../../ui/arrival.ts';
  import { useCommand } from './command.svelte.ts';
  import FigureOrders from './FigureOrders.svelte';
  import Muster from './Muster.svelte';
  import SidePicker from './SidePicker.svelte';

  const command = useCommand();
  const { context } = command;
  const { game, figure, spot, mode } = $derived(command);
  const { prompt } = $derived(game);
  const phase = $derived(phaseOf(game));
  const side = $derived(sideOf(game, context.viewer));
  const character = $derived(context.own[0]?.id ?? '');
  const owner = $derived(prompt && chooser(game, prompt));
  const picking = $derived(context.isMc && (phase === 'choosing' || phase === 'over'));
  const asked = $derived(context.seat ? askOffers(context.screens.overview, context.view, context.seat) : []);
  const battles = $derived(picking ? scenarioOffers(game) : asked);
  const page = $derived(
    [
      phase,
      side,
      prompt?.id,
      figure?.id,
      figure?.at.x,
      figure?.go?.left,
      command.target,
      mode,
      spot?.x,
    ].join(),
  );
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class={['orders docked stack tight', { tall: phase === 'choosing', little: context.seat?.little }]}
  role="group"
  aria-label="Your orders"
  tabindex="0"
  {@attach (pane) => (page ? pane.scrollTo(0, 0) : undefined)}
>
  {#if battles.length > 0}
    <h2>{phase === 'over' ? 'Another battle?' : 'Pick a battle'}</h2>
    <Answers offers={battles} spoken={false} />
  {:else if !side && (!context.isMc || command.awaitsSide)}
    <SidePicker />
  {:else if prompt && owner}
    {const answers = $derived(answerOffers(context.view, context.viewer))}
    {#key prompt.id}
      {#if owner === 'referee' ? context.isMc : command.runs(owner)}
        <h2 tabindex="-1" {@attach takeFocus}>{waiting(context.view)[0]?.question}</h2>
        <OrPictures {character} prompt={waiting(context.view)[0]}>
          <Answers offers={answers} spoken={false} />
        </OrPictures>
      {:else}
        <p>
          <b>{owner === 'referee' ? 'The referee has' : `The ${sides[owner].many} have`} a choice to make.</b>
        </p>
        <p class="muted">“{waiting(context.view)[0]?.question}”</p>
        {#if answers.length > 0}
          <details><summary>Answer for them</summary><Answers offers={answers} spoken={false} /></details>
        {/if}
      {/if}
    {/key}
  {:else}
    <OrPictures {character} figure={figure?.id}>
      {#if phase === 'mustering'}
        <Muster />
      {:else if figure}
        <!-- Its buttons arrive afresh for each figure, so that a second tap cannot give the next one an order. -->
        {#key figure.id}<FigureOrders {figure} />{/key}
      {:else if phase === 'fighting'}
        {#if side}<p><b>Your goal:</b> {game.battle.mission?.goals[side].text}</p>{/if}
        <p class="muted">Tap any figure to see where it can go and whom it sees.</p>
      {:else}
        <p class="muted">The referee picks the next battle.</p>
        <Answers offers={sideOffers(game, context.viewer)} spoken={false} />
      {/if}
    </OrPictures>
  {/if}
</div>

<style>
  /* Its height is fixed, so that the map never shifts under a finger. */
  .orders {
    --docked-height: clamp(9.5rem, 27dvh, 14.5rem);
    padding: 6px 10px;
  }
  .little {
    --docked-height: 14rem;
    justify-content: safe end;
  }
  .tall {
    --docked-height: auto;
    --docked-most: 40%;
  }
</style>
