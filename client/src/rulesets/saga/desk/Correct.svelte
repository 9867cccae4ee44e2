<script lang="ts">
  import { slotOf } from '@cantina/shared/rulesets/combat/order.ts';
  import { wholeTurn } from '@cantina/shared/rulesets/saga/actions.ts';
  import type { Combatant } from '@cantina/shared/rulesets/saga/game.ts';
  import { stepName, track } from '@cantina/shared/rulesets/saga/terms.ts';
  import { presentSeats, seatName } from '@cantina/shared/table/state.ts';
  import { useGame } from '../context.ts';
  import Chips from '../../../ui/Chips.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import Toggle from '../../../ui/Toggle.svelte';

  const { one }: { one: Combatant } = $props();
  const context = useGame();
  const { game, table } = $derived(context.view);
  const set = (values: object): Promise<boolean> => context.send({ type: 'correct', who: one.id, ...values });
  const slot = $derived(slotOf(game.order, one.id));
  const players = $derived(
    presentSeats(table).filter(({ role, id }) => role === 'player' || id === one.seat),
  );
  const fates = [
    { value: 'up', label: 'Conscious' },
    { value: 'unconscious', label: 'Unconscious' },
    { value: 'dead', label: 'Dead' },
  ];
</script>

<Toggle
  label="Cover"
  detail="+5 Reflex, except in Melee"
  on={one.cover}
  onchange={(cover) => set({ cover })}
/>
<Stepper label="Hit points" value={one.hp} max={one.block.hp} onchange={(hp) => set({ hp })} />
<Stepper
  label="Force Points"
  value={one.forcePoints}
  max={99}
  onchange={(forcePoints) => set({ forcePoints })}
/>
{#if slot && game.order?.current === one.id}
  <button onclick={() => set({ actions: wholeTurn })}>Give back this turn’s actions</button>
{:else if slot}
  <Stepper
    label="Initiative"
    value={Number(slot.mark)}
    min={-99}
    max={99}
    onchange={(initiative) => set({ initiative })}
  />
{/if}
<Chips
  legend="Condition"
  options={track.map((_, value) => ({ value, label: stepName(value) }))}
  picked={[one.step]}
  onpick={(step, on) => on && set({ step })}
/>
<Chips legend="They are" options={fates} picked={[one.fate]} onpick={(fate, on) => on && set({ fate })} />
{#if one.block.hero}<Toggle
    label="Second wind used"
    on={one.winded}
    onchange={(winded) => set({ winded })}
  />{/if}
<Chips
  legend="Played by"
  options={[
    { value: null, label: 'The MC' },
    ...players.map(({ id }) => ({ value: id, label: seatName(table, id) })),
  ]}
  picked={[one.seat]}
  onpick={(seat, on) => on && set({ seat })}
/>
<button class="danger" onclick={() => context.send({ type: 'remove', who: one.id })}>
  Take off the table
</button>
