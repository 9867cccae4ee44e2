<script lang="ts">
  import type { Intent } from '@cantina/shared/engine/entry.ts';
  import { everyone, isUp, party, reactionsIn } from '@cantina/shared/rulesets/saga/game.ts';
  import { advice } from '@cantina/shared/rulesets/saga/offers/advice.ts';
  import { revealOffers, startOffer } from '@cantina/shared/rulesets/saga/offers/gm.ts';
  import { ownOffers } from '@cantina/shared/rulesets/saga/offers/turn.ts';
  import type { Band } from '@cantina/shared/rulesets/saga/terms.ts';
  import { sceneIntent } from '@cantina/shared/table/adventure.ts';
  import { useDesk } from '../../../mc/desk.ts';
  import OfferButton from '../../../table/actions/OfferButton.svelte';
  import { useGame } from '../context.ts';
  import { settle } from '../../../ui/arrival.ts';
  import Choice from '../../../ui/Choice.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import Badges from '../Badges.svelte';
  import Moves from '../Moves.svelte';
  import Portrait from '../Portrait.svelte';
  import BandChips from './BandChips.svelte';

  const [context, desk] = [useGame(), useDesk()];
  const { game, story } = $derived(context.view);
  const current = $derived(game.combatants[game.order?.current ?? '']);
  const delaying = $derived(
    everyone(game).flatMap((one) =>
      game.order && !one.seat ? { name: one.block.name, offer: ownOffers(context.view, one)['step-in'] } : [],
    ),
  );
  const hidden = $derived(Object.values(game.hidden));
  let band = $state<Band>('medium');
  // An adventure that opens with a fight can be started from here, scene and all.
  const encounters = $derived(
    desk.adventures(context.view).flatMap((adventure) => {
      const [scene] = adventure.scenes;
      const fight = scene?.cues.find(({ intent }) => intent.type === 'start-fight');
      const there = story.scene?.source?.adventure === adventure.id;
      return scene && fight && !there
        ? { adventure, steps: [fight.intent, sceneIntent(adventure, scene)] }
        : [];
    }),
  );

  async function begin(steps: readonly Intent[]): Promise<void> {
    for (const intent of steps) if (!(await context.sendOffered(intent))) return;
  }
</script>

{#if current && reactionsIn(game).length === 0}
  <section class={['panel stack tight', { urgent: !current.seat }]} aria-label="The turn in hand">
    <div class="row">
      <Portrait character={current.id} size={44} />
      <div class="grow">
        <h2>{current.block.name}’s turn</h2>
        <p class="wrap tight"><Badges character={current.id} /></p>
      </div>
    </div>
    {#if current.seat}
      <details>
        <summary>Act for them</summary>
        <div class="stack tight"><Moves character={current.id} /></div>
      </details>
    {:else}
      {const next = $derived(advice(context.view, current))}
      <Moves character={current.id} />
      {#key `${current.id} ${next.label}`}
        <div class="stack" {@attach settle}>
          <OfferButton offer={{ ...next, label: `Suggested: ${next.label}` }} />
        </div>
      {/key}
    {/if}
    {#each delaying.filter(({ offer }) => offer.intent) as { name, offer } (offer.character)}
      <OfferButton offer={{ ...offer, label: `${name} steps in` }} />
    {/each}
  </section>
{:else if !game.order && everyone(game).some((one) => one.side === 'foes' && isUp(one))}
  <section class="panel urgent stack" aria-label="Start a fight">
    <BandChips legend="How far apart are the two sides?" bind:band />
    <OfferButton offer={startOffer(context.view, band)} />
  </section>
{:else if !game.order}
  {#each encounters as { adventure, steps } (adventure.id)}
    <Choice
      label="Fight now: {adventure.title}"
      detail="Sets the scene, places the foes and rolls initiative"
      icon="battle"
      why={party(context.view).some(isUp) ? undefined : 'Wait for a hero who can act.'}
      onclick={() => begin(steps)}
    />
  {/each}
{/if}

{#each revealOffers(context.view) as offer, index (hidden[index]?.id)}
  <div class="row">
    <OfferButton offer={{ ...offer, detail: 'Only you can see them' }} />
    <IconButton
      icon="delete"
      label="Discard {hidden[index]?.block.name}"
      onclick={() => hidden[index] && context.send({ type: 'remove', who: hidden[index].id })}
    />
  </div>
{/each}
