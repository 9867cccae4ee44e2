<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { counted, signed } from '@cantina/shared/engine/words.ts';
  import { armsOf, modesOf, planAttack, shotsFor } from '@cantina/shared/rulesets/savage/planning/attack.ts';
  import { gapOf, isMeasured, whyTooEasy } from '@cantina/shared/rulesets/savage/planning/field.ts';
  import { isUp, membersOf, type Figure } from '@cantina/shared/rulesets/savage/game.ts';
  import { describeWeapon } from '@cantina/shared/rulesets/savage/lists/gear.ts';
  import type { Sent } from '@cantina/shared/rulesets/savage/intents.ts';
  import { attackWith, targetsFor } from '@cantina/shared/rulesets/savage/offers/targets.ts';
  import { toughnessName } from '@cantina/shared/rulesets/savage/building/sheet.ts';
  import { valuesOf } from '@cantina/shared/rulesets/savage/planning/values.ts';
  import * as terms from '@cantina/shared/rulesets/savage/terms.ts';
  import { useGame } from './context.ts';
  import Chips from '../../ui/Chips.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import Actions from './Actions.svelte';
  import RollDialog from './RollDialog.svelte';
  import Select from '../../ui/Select.svelte';
  import Targets from './Targets.svelte';

  const { figure, aimedAt, onclose }: { figure: Figure; aimedAt?: Id | undefined; onclose: () => void } =
    $props();
  const context = useGame();
  const { game } = $derived(context.view);
  const modeNames = { single: 'Single', burst: 'Burst', auto: 'Full auto' };
  let chosen = $state<Partial<Sent<'attack'>>>({});
  let actions = $state(1);
  let picked = $state<number>();

  const [targets, arms] = $derived([targetsFor(game, figure), armsOf(game, figure)]);
  const target = $derived(targets.find(({ id }) => id === (chosen.target ?? aimedAt)) ?? targets[0]);
  const usable = $derived(
    arms.findIndex(
      (each) =>
        target &&
        typeof planAttack(context.view, figure, attackWith(game, figure, each, target)) !== 'string',
    ),
  );
  const at = $derived(picked ?? Math.max(0, usable));
  const arm = $derived(arms[at]);
  const intent = $derived(
    arm && target && { ...attackWith(game, figure, arm, target), ...chosen, target: target.id, actions },
  );
  const squad = $derived(intent?.together ? membersOf(game, figure.unit) : [figure]);
  const plans = $derived(intent ? squad.map((each) => planAttack(context.view, each, intent)) : []);
  const ready = $derived(plans.filter((plan) => typeof plan !== 'string'));
  const why = $derived(intent ? planAttack(context.view, figure, intent) : 'There is nobody to attack.');
  const plan = $derived(
    ready[0] ? { check: ready[0].deed } : typeof why === 'string' ? why : { check: why.deed },
  );
  const set = (more: typeof chosen): void => void (chosen = { ...chosen, ...more });
</script>

<RollDialog
  title="{figure.name} attacks"
  icon="fight"
  {intent}
  {plan}
  verb={ready.length > 1 ? `Roll for all ${ready.length}` : 'Roll'}
  {onclose}
>
  {#if intent && arm && target}
    {const { weapon, holder, index } = $derived(arm)}
    {const values = $derived(valuesOf(game, target))}
    {const measured = $derived(isMeasured(game, figure, target))}
    <div>
      <Targets
        {figure}
        among={targets}
        value={target.id}
        onpick={(id) => set({ target: id, distance: undefined, cover: undefined })}
      />
      <small class="muted">Parry {values.parry}, Toughness {toughnessName(values)}</small>
    </div>
    <div>
      <Select
        label="Weapon"
        options={arms.map((each, index) => [index, each.weapon.name] as const)}
        value={at}
        onpick={(value) => [(picked = value), set({ mode: undefined, cover: undefined })]}
      />
      <small class="muted">
        {describeWeapon(weapon)}{weapon.shots > 0
          ? `. ${counted(holder.ammo[index ?? 0] ?? 0, 'shot')} left`
          : ''}
      </small>
    </div>
    {#if modesOf(weapon).length > 1}
      <Chips
        legend="Fire"
        options={modesOf(weapon).map((value) => ({
          value,
          label: `${modeNames[value]}${weapon.shots ? ` (${shotsFor(weapon, value)})` : ''}`,
        }))}
        picked={[chosen.mode ?? modesOf(weapon)[0]]}
        onpick={(mode) => set({ mode })}
      />
    {/if}
    {#if membersOf(game, figure.unit).filter(isUp).length > 1}
      <Toggle
        label="The whole group attacks"
        on={intent.together === true}
        onchange={(together) => set({ together })}
      />
    {/if}
    <Actions {figure} bind:actions />
    <details>
      <summary>Called shots, cover and more</summary>
      <div class="stack tight">
        <Select
          label="Called shot"
          options={[
            [undefined, 'None'],
            ...terms.calledIds.map(
              (id) => [id, `${terms.titled(id)}, ${signed(terms.calledPenalty[id])}`] as const,
            ),
          ]}
          value={chosen.called}
          onpick={(called) => set({ called })}
        />
        <Select
          label="Their cover"
          options={[
            [undefined, 'As the table has it'],
            ...terms.coverIds
              .filter(
                (cover) => context.isMc || weapon.range === 0 || !whyTooEasy(game, figure, target, { cover }),
              )
              .map((id) => [id, terms.titled(id)] as const),
          ]}
          value={chosen.cover}
          onpick={(cover) => set({ cover })}
        />
        {#if !measured && target.sheet.shields.some(({ arc }) => arc !== 'all')}
          <Select
            label="From their"
            options={terms.arcIds.slice(1).map((id) => [id, terms.titled(id)] as const)}
            value={chosen.arc ?? 'front'}
            onpick={(arc) => set({ arc })}
          />
        {/if}
        {#if !measured && weapon.range > 0}
          <Stepper
            label="Range in inches"
            value={gapOf(game, figure, target, chosen.distance)}
            min={context.isMc ? 0 : gapOf(game, figure, target)}
            max={1000}
            onchange={(distance) => set({ distance })}
          />
          <Toggle label="Moved this turn" on={chosen.moved === true} onchange={(moved) => set({ moved })} />
        {:else if !measured}
          <Stepper
            label="Allies in the melee"
            value={chosen.gangUp ?? 0}
            max={4}
            onchange={(gangUp) => set({ gangUp })}
          />
        {/if}
        <Toggle label="Off hand" on={intent.offHand === true} onchange={(offHand) => set({ offHand })} />
        <Stepper
          label="The GM’s modifier"
          value={chosen.modifier ?? 0}
          min={-10}
          max={10}
          onchange={(modifier) => set({ modifier })}
        />
      </div>
    </details>
  {/if}
</RollDialog>
