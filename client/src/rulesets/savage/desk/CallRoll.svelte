<script lang="ts">
  import { totalOf } from '@cantina/shared/engine/modifier.ts';
  import { signed } from '@cantina/shared/engine/words.ts';
  import { party } from '@cantina/shared/rulesets/savage/game.ts';
  import type { SentIntent } from '@cantina/shared/rulesets/savage/intents.ts';
  import { calledCheck, whyNoCall } from '@cantina/shared/rulesets/savage/planning/calls.ts';
  import { oddsOf } from '@cantina/shared/rulesets/savage/planning/roll.ts';
  import { attributeIds, skillIds, traitName, type Trait } from '@cantina/shared/rulesets/savage/terms.ts';
  import Chips from '../../../ui/Chips.svelte';
  import Select from '../../../ui/Select.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import CallDialog from '../../combat/CallDialog.svelte';
  import { useGame } from '../context.ts';

  const { onclose }: { onclose: () => void } = $props();
  const context = useGame();
  const difficulties = { Easy: 2, Fair: 0, Hard: -2, 'Very hard': -4 };
  let trait = $state<Trait>('notice');
  let modifier = $state(0);
  const theirs = $derived(party(context.view).flatMap(({ sheet }) => Object.keys(sheet.skills)));
  const traits = $derived([
    ...attributeIds,
    ...[...new Set([...skillIds, 'common-knowledge', ...theirs])].sort(),
  ]);
  const heroes = $derived(
    party(context.view).map((hero) => {
      const { test } = calledCheck(context.view.game, hero, { trait, modifier });
      const bonus = totalOf(test.modifiers);
      const dice = `d${test.sides}${bonus === 0 ? '' : ` ${signed(bonus)}`}`;
      const why = whyNoCall(context.view, hero);
      return { id: hero.id, name: hero.name, dice, chance: oddsOf(test).success, why };
    }),
  );
</script>

<CallDialog
  {heroes}
  roll={traitName(trait)}
  intent={{ type: 'call-roll', trait, modifier } satisfies SentIntent}
  {onclose}
>
  <Select
    label="Trait"
    options={traits.map((each) => [each, traitName(each)] as const)}
    value={trait}
    onpick={(value) => (trait = value)}
  />
  <Chips
    legend="How hard?"
    options={Object.entries(difficulties).map(([word, value]) => ({
      value,
      label: value ? `${word} ${signed(value)}` : word,
    }))}
    picked={[modifier]}
    onpick={(value) => (modifier = value)}
  />
  <Stepper label="Modifier" value={modifier} min={-10} max={10} onchange={(value) => (modifier = value)} />
</CallDialog>
