<script lang="ts">
  import { closed, type Offer } from '@cantina/shared/engine/offer.ts';
  import { whyNotTurn } from '@cantina/shared/rulesets/saga/actions.ts';
  import { bandOf, opponentsOf, type Combatant } from '@cantina/shared/rulesets/saga/game.ts';
  import { shiftOffer, shiftWords } from '@cantina/shared/rulesets/saga/offers/turn.ts';
  import { planShift, type ShiftPlan } from '@cantina/shared/rulesets/saga/position.ts';
  import { bandIds, bandNames, type Band } from '@cantina/shared/rulesets/saga/terms.ts';
  import OfferButton from '../../table/actions/OfferButton.svelte';
  import { useGame } from './context.ts';
  import Chips from '../../ui/Chips.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Toggle from '../../ui/Toggle.svelte';

  /** It lists every opponent for one ring, or with `only`, every ring for one opponent. */
  const { who, band, only, onclose }: { who: Combatant; band?: Band; only?: Combatant; onclose: () => void } =
    $props();
  const context = useGame();
  const { game } = $derived(context.view);
  const rings = bandIds.filter((each) => each !== 'unreachable');
  const opponents = $derived(opponentsOf(game, who));
  const near = $derived(opponents.some(({ id }) => bandOf(game, id, who.id) === 'point-blank'));
  let picked = $state<Band>();
  const to = $derived(picked ?? band ?? who.shifting?.shift.to ?? (near ? 'melee' : 'point-blank'));
  let thrifty = $state(false);
  const wishes = $derived(
    only ? rings.map((to) => ({ target: only, to })) : opponents.map((target) => ({ target, to })),
  );
  const plans = $derived(
    wishes
      .map(({ target, to }) => planShift(context.view, who, target, { to, pay: thrifty ? 1 : undefined }))
      .toSorted((a, b) => Number(Boolean(a.barred)) - Number(Boolean(b.barred))),
  );
  const idle = $derived(
    context.mayActFor(who.id) ? whyNotTurn(context.view, who) : `${who.block.name} is not yours to play.`,
  );

  function shown(plan: ShiftPlan): Offer {
    const offer = shiftOffer(context.view, who, plan);
    const named = {
      ...offer,
      label: only ? offer.label : `${offer.label}, from ${bandNames[plan.shift.from]}`,
    };
    if (plan.barred) return offer;
    return (idle ?? plan.why) ? closed(named, `${shiftWords(plan)} ${idle ?? plan.why}`) : named;
  }
</script>

<Dialog title="Position for {who.block.name}" icon="agility" {onclose}>
  {#if !only}
    <Chips
      legend="To which ring?"
      options={rings.map((value) => ({ value, label: bandNames[value] }))}
      picked={[to]}
      onpick={(value) => (picked = value)}
    />
  {/if}
  {#if !idle && (thrifty || plans.some(({ why, paying }) => !why && paying.count > 1))}
    <Toggle
      label="Keep the standard action"
      detail="Pay one move action now, and the rest next turn"
      on={thrifty}
      onchange={(on) => (thrifty = on)}
    />
  {/if}
  <div class="stack tight">
    {#each plans as plan (`${plan.shift.target} ${plan.shift.to}`)}<OfferButton
        offer={shown(plan)}
        ondone={onclose}
      />{/each}
  </div>
  {#if who.shifting}<small class="muted">
      Starting a different shift loses the actions already paid.
    </small>{/if}
</Dialog>
