<script lang="ts">
  import { counted } from '@cantina/shared/engine/words.ts';
  import { costOf, planCast } from '@cantina/shared/rulesets/savage/planning/casting.ts';
  import { gapOf, isMeasured } from '@cantina/shared/rulesets/savage/planning/field.ts';
  import { playerOf, type Figure } from '@cantina/shared/rulesets/savage/game.ts';
  import type { Sent } from '@cantina/shared/rulesets/savage/intents.ts';
  import { castingOf, patientsFor, targetsFor } from '@cantina/shared/rulesets/savage/offers/targets.ts';
  import { powers, type PowerId } from '@cantina/shared/rulesets/savage/lists/powers.ts';
  import { attributeIds, skillIds, traitName } from '@cantina/shared/rulesets/savage/terms.ts';
  import { useGame } from './context.ts';
  import Chips from '../../ui/Chips.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import Actions from './Actions.svelte';
  import RollDialog from './RollDialog.svelte';
  import Select from '../../ui/Select.svelte';
  import Targets from './Targets.svelte';

  const { figure, onclose }: { figure: Figure; onclose: () => void } = $props();
  const context = useGame();
  const { game } = $derived(context.view);
  let picked = $state<PowerId>();
  let chosen = $state<Partial<Sent<'cast'>>>({});
  let actions = $state(1);

  const id = $derived(picked ?? figure.sheet.powers[0] ?? 'armor');
  const power = $derived(powers[id]);
  const patients = $derived(patientsFor(game, figure));
  const among = $derived(
    id === 'healing'
      ? patients.length > 0
        ? patients
        : [figure]
      : [...targetsFor(game, figure), ...(id === 'detect-conceal' ? [figure] : [])],
  );
  const intent = $derived({ ...castingOf(figure, id, among[0], among[0]), ...chosen, actions });
  const target = $derived(game.figures[intent.target ?? '']);
  const traits = $derived([
    ...new Set([...attributeIds, ...Object.keys((target ?? figure).sheet.skills), ...skillIds]),
  ]);
  const set = (more: typeof chosen): void => void (chosen = { ...chosen, ...more });
</script>

<RollDialog
  title="Use the Force"
  icon="force"
  {intent}
  plan={planCast(context.view, figure, intent)}
  verb="Spend {costOf(intent)} of {counted(figure.points, 'point')}, and roll"
  {onclose}
>
  <Chips
    legend="Power"
    options={figure.sheet.powers.map((value) => ({
      value,
      label: powers[value].name,
      icon: powers[value].icon,
    }))}
    picked={[id]}
    onpick={(value) => [(picked = value), (chosen = {})]}
  />
  <p>{power.text}</p>
  {#if power.target !== 'none'}
    <Targets
      {figure}
      {among}
      value={intent.target}
      nobody={power.target === 'optional' ? 'A thing or a place' : undefined}
      onpick={(target) => set({ target, distance: undefined })}
    />
    {#if target && power.range !== 'touch' && power.range !== 'sight' && !isMeasured(game, figure, target)}
      <Stepper
        label="Range in inches"
        value={gapOf(game, figure, target, chosen.distance)}
        min={context.isMc ? 0 : gapOf(game, figure, target)}
        max={1000}
        onchange={(distance) => set({ distance })}
      />
    {/if}
  {/if}
  {#if intent.trait}
    <Select
      label="Trait"
      options={traits.map((each) => [each, traitName(each)] as const)}
      value={intent.trait}
      onpick={(trait) => set({ trait })}
    />
  {:else if id === 'bolt'}
    <Stepper label="Bolts" value={chosen.bolts ?? 1} min={1} max={3} onchange={(bolts) => set({ bolts })} />
    <Toggle label="3d6 each" on={chosen.strong === true} onchange={(strong) => set({ strong })} />
  {:else if id === 'detect-conceal'}
    <Toggle
      label="Conceal, not detect"
      on={chosen.conceal === true}
      onchange={(conceal) => set({ conceal })}
    />
  {/if}
  {#if figure.taint > 0 && (context.owns(figure.id) || !playerOf(figure))}
    <Toggle
      label="Call on the dark side"
      detail="+{figure.taint} to this roll"
      on={chosen.call === true}
      onchange={(call) => set({ call })}
    />
  {/if}
  <Actions {figure} bind:actions />
</RollDialog>
