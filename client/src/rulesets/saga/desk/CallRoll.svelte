<script lang="ts">
  import { totalOf } from '@cantina/shared/engine/modifier.ts';
  import { signed } from '@cantina/shared/engine/words.ts';
  import { whyNoCall } from '@cantina/shared/rulesets/saga/actions.ts';
  import { checkOdds, checkSum } from '@cantina/shared/rulesets/saga/attack.ts';
  import { party } from '@cantina/shared/rulesets/saga/game.ts';
  import type { SentIntent } from '@cantina/shared/rulesets/saga/intents.ts';
  import CallDialog from '../../combat/CallDialog.svelte';
  import { useGame } from '../context.ts';
  import SkillPicker from '../SkillPicker.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const context = useGame();
  let skill = $state('Perception');
  let dc = $state<number | null>(15);
  const heroes = $derived(
    party(context.view).map((hero) => {
      const bonus = totalOf(checkSum(hero, { skill, adjust: 0 }));
      const chance = dc === null ? undefined : checkOdds(bonus, dc).success;
      const why = whyNoCall(context.view, hero);
      return { id: hero.id, name: hero.block.name, dice: `d20 ${signed(bonus)}`, chance, why };
    }),
  );
  const theirs = $derived(party(context.view).flatMap(({ block }) => block.skills.map(({ name }) => name)));
</script>

<CallDialog {heroes} roll={skill} intent={{ type: 'call-roll', skill, dc } satisfies SentIntent} {onclose}>
  <SkillPicker skills={[]} also={theirs} bind:skill bind:dc />
</CallDialog>
