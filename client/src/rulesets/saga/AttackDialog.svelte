<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { signed } from '@cantina/shared/engine/words.ts';
  import { attackSum, whyNoAttack } from '@cantina/shared/rulesets/saga/attack.ts';
  import { bandOf, opponentsOf, type Combatant } from '@cantina/shared/rulesets/saga/game.ts';
  import { attackOffers } from '@cantina/shared/rulesets/saga/offers/turn.ts';
  import { bandIds, bandNames, type Band } from '@cantina/shared/rulesets/saga/terms.ts';
  import { useGame } from './context.ts';
  import Chips from '../../ui/Chips.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import RollDialog from './RollDialog.svelte';

  const { who, aimedAt, onclose }: { who: Combatant; aimedAt?: Id; onclose: () => void } = $props();
  const context = useGame();
  const { game } = $derived(context.view);
  const bandTo = ({ id }: Combatant): Band => bandOf(game, who.id, id) ?? 'unreachable';
  const targets = $derived(
    opponentsOf(game, who).sort((a, b) => bandIds.indexOf(bandTo(a)) - bandIds.indexOf(bandTo(b))),
  );
  let picked = $state<Id>();
  const target = $derived(game.combatants[picked ?? aimedAt ?? ''] ?? targets[0]);
  let held = $state<number>();
  const usable = $derived(
    who.block.attacks.findIndex((each) => target && !whyNoAttack(context.view, who, target, each)),
  );
  const index = $derived(held ?? Math.max(0, usable));
  const weapon = $derived(who.block.attacks[index]);
  let adjust = $state(0);
  const offer = $derived(target && attackOffers(context.view, who, target, adjust)[index]);
</script>

{#if target && weapon && offer}
  {const { defence, against } = $derived(attackSum(game, who, target, weapon))}
  {const parts = $derived(
    defence.map(({ source, value }, at) => (at > 0 ? `${signed(value)} ${source}` : value)),
  )}
  <RollDialog
    title={offer.label}
    {offer}
    against="To hit Reflex {against}{parts.length > 1 ? ` (${parts.join(', ')})` : ''}"
    bind:adjust
    {onclose}
  >
    {#if !aimedAt}
      <Chips
        legend="Whom?"
        options={targets.map((one) => ({
          value: one.id,
          label: `${one.block.name}, ${bandNames[bandTo(one)]}`,
        }))}
        picked={[target.id]}
        onpick={(id) => (picked = id)}
      />
    {/if}
    <Chips
      legend="With what?"
      options={who.block.attacks.map(({ name, damage }, value) => ({ value, label: `${name}, ${damage}` }))}
      picked={[index]}
      onpick={(value) => (held = value)}
    />
  </RollDialog>
{:else}
  <Dialog title="Attack" icon="fight" {onclose}>
    <p>
      {target
        ? `${who.block.name} has no attacks. The MC can add one to the stat block.`
        : 'There is nobody to attack.'}
    </p>
  </Dialog>
{/if}
