<script lang="ts">
  import { counted } from '@cantina/shared/engine/words.ts';
  import { isHolding } from '@cantina/shared/rulesets/savage/planning/actions.ts';
  import { isUp, nameOf, playerOf, present } from '@cantina/shared/rulesets/savage/game.ts';
  import { turnOffers } from '@cantina/shared/rulesets/savage/offers/figure.ts';
  import { encounterOffer } from '@cantina/shared/rulesets/savage/offers/gm.ts';
  import OfferButton from '../../../table/actions/OfferButton.svelte';
  import { useGame } from '../context.ts';
  import Badges from '../Badges.svelte';
  import Moves from '../Moves.svelte';
  import Portrait from '../Portrait.svelte';
  import { actorOf } from '../turn.ts';

  const context = useGame();
  const { game } = $derived(context.view);
  const actor = $derived(actorOf(context.view));
  const holders = $derived([
    ...new Map(
      present(game).flatMap((each) =>
        isUp(each) && !playerOf(each) && isHolding(game, each) ? [[each.unit, each]] : [],
      ),
    ).values(),
  ]);
</script>

{#if actor && context.waiting.length === 0}
  <section class={['panel stack tight', { urgent: !playerOf(actor) }]} aria-label="The turn in hand">
    <div class="row">
      <Portrait character={actor.id} size={44} />
      <div class="grow">
        <h2>{nameOf(game, actor.unit)}</h2>
        <p class="wrap tight"><Badges character={actor.id} /></p>
      </div>
    </div>
    {#if playerOf(actor)}
      <details>
        <summary>Act for them</summary>
        {#key actor.unit}<Moves character={actor.id} />{/key}
      </details>
    {:else}
      {#key actor.unit}<Moves character={actor.id} />{/key}
      <small class="muted">You have {counted(game.gmBennies, 'benny', 'bennies')} of your own.</small>
    {/if}
  </section>
  {#each holders as holder (holder.id)}
    {#each turnOffers(context.view, holder).filter(({ group }) => group === 'next') as offer, index (index)}
      <div class="row"><OfferButton offer={{ ...offer, label: `${holder.unitName}: step in` }} /></div>
    {/each}
  {/each}
{:else if !game.order && !context.view.story.scene?.source && present(game).every(({ side }) => side === 'heroes')}
  <section class="panel stack tight">
    <h2>Straight into a fight</h2>
    <OfferButton offer={encounterOffer(context.view)} />
    <OfferButton
      offer={{ ...encounterOffer(context.view, false), label: 'The same, with stated ranges', icon: 'ruler' }}
    />
  </section>
{/if}
