<script lang="ts">
  import { toggled, type Id } from '@cantina/shared/engine/records.ts';
  import { planTrait, planWill } from '@cantina/shared/rulesets/savage/planning/plans.ts';
  import { isUp, membersOf, type Figure } from '@cantina/shared/rulesets/savage/game.ts';
  import type { Sent } from '@cantina/shared/rulesets/savage/intents.ts';
  import { targetsFor } from '@cantina/shared/rulesets/savage/offers/targets.ts';
  import { dieOf } from '@cantina/shared/rulesets/savage/planning/values.ts';
  import {
    attributeIds,
    circumstanceIds,
    circumstances,
    dieName,
    skillIds,
    traitName,
    type Trait,
  } from '@cantina/shared/rulesets/savage/terms.ts';
  import { useGame } from './context.ts';
  import Chips from '../../ui/Chips.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import Actions from './Actions.svelte';
  import RollDialog from './RollDialog.svelte';
  import Select from '../../ui/Select.svelte';
  import Targets from './Targets.svelte';

  const {
    figure,
    first = 'notice',
    onclose,
  }: { figure: Figure; first?: Trait; onclose: () => void } = $props();
  const context = useGame();
  const { game } = $derived(context.view);
  // svelte-ignore state_referenced_locally
  let [trait, rival] = $state<[Trait, Id | undefined]>([
    first,
    first === 'notice' ? undefined : targetsFor(game, figure)[0]?.id,
  ]);
  let theirs = $state<Trait>('notice');
  let chosen = $state<Partial<Sent<'trait-roll'>>>({});
  let actions = $state(1);

  const theirTurn = $derived(game.order?.current === figure.unit);
  const will = $derived<Sent<'test-will'> | undefined>(
    rival && (trait === 'taunt' || trait === 'intimidation')
      ? { type: 'test-will', figure: figure.id, target: rival, skill: trait, actions }
      : undefined,
  );
  const roll = $derived<Sent<'trait-roll'>>({
    type: 'trait-roll',
    figure: figure.id,
    trait,
    actions,
    ...chosen,
    ...(rival && { against: { figure: rival, trait: theirs } }),
  });
  const whens = $derived(
    circumstanceIds.filter((id) =>
      figure.sheet.features.some(({ bonuses }) => bonuses.some(({ when }) => when === id)),
    ),
  );
  const set = (more: typeof chosen): void => void (chosen = { ...chosen, ...more });

  function traitsOf(of: Figure): [Trait, string][] {
    const all = [...attributeIds, ...Object.keys(of.sheet.skills), 'common-knowledge', ...skillIds];
    return [...new Set(all)].map((each) => [each, `${traitName(each)}, ${dieName(dieOf(game, of, each))}`]);
  }
</script>

<RollDialog
  title={will ? 'A test of will' : 'Roll a trait'}
  icon={will ? 'angry' : 'dice'}
  intent={will ?? roll}
  plan={will ? planWill(context.view, figure, will) : planTrait(context.view, figure, roll)}
  {onclose}
>
  {const other = $derived(game.figures[rival ?? ''])}
  <Select label="Trait" options={traitsOf(figure)} value={trait} onpick={(value) => (trait = value)} />
  <Targets
    label="Opposed by"
    {figure}
    among={targetsFor(game, figure)}
    value={rival}
    nobody="Nobody"
    onpick={(id) => (rival = id)}
  />
  {#if will}
    <p class="muted">A win is +2 to your next action against them. A raise also leaves them Shaken.</p>
  {:else}
    {#if other}
      <Select
        label="Who rolls"
        options={traitsOf(other)}
        value={theirs}
        onpick={(value) => (theirs = value)}
      />
    {:else}
      <Stepper
        label="Target number"
        value={chosen.target ?? 4}
        min={1}
        max={40}
        onchange={(target) => set({ target })}
      />
    {/if}
    <Stepper
      label="The GM’s modifier"
      value={chosen.modifier ?? 0}
      min={-10}
      max={10}
      onchange={(modifier) => set({ modifier })}
    />
    {#if whens.length > 0}
      <Chips
        legend="Is it…"
        options={whens.map((value) => ({ value, label: circumstances[value] }))}
        picked={chosen.when ?? []}
        onpick={(value, on) => set({ when: toggled(chosen.when ?? [], value, on) })}
      />
    {/if}
    {#if membersOf(game, figure.unit).filter(isUp).length > 1}
      <Toggle
        label="One roll for the group"
        detail="With a Wild Die"
        on={chosen.together === true}
        onchange={(together) => set({ together })}
      />
    {/if}
    {#if theirTurn}<Toggle
        label="It takes an action"
        on={chosen.action === true}
        onchange={(action) => set({ action })}
      />{/if}
  {/if}
  {#if will || chosen.action}<Actions {figure} bind:actions />{/if}
</RollDialog>
