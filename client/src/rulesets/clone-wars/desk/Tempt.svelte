<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { contentOf } from '@cantina/shared/rulesets/clone-wars/content.ts';
  import { natureOf, party } from '@cantina/shared/rulesets/clone-wars/game.ts';
  import { inducements } from '@cantina/shared/rulesets/clone-wars/mc-moves.ts';
  import { describeReward, rewardsFor } from '@cantina/shared/rulesets/clone-wars/rewards.ts';
  import TemptDialog from '../../../mc/TemptDialog.svelte';
  import { useGame } from '../context.ts';
  import Chips from '../../../ui/Chips.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const context = useGame();
  const { game } = $derived(context.view);
  const heroes = $derived(party(context.view));
  let who = $state<Id>();
  let wanted = $state<string>();

  const hero = $derived(
    heroes.find(({ id }) => id === who) ?? heroes.find((each) => natureOf(each) === 'jedi') ?? heroes[0],
  );
  const rewards = $derived([...(hero ? rewardsFor(game, hero) : []), null]);
  const reward = $derived(
    rewards[
      Math.max(
        0,
        rewards.findIndex((each) => JSON.stringify(each) === wanted),
      )
    ] ?? null,
  );
  const written = $derived(contentOf(context.view.table).inducements);
  const usual = $derived(inducements[reward?.kind ?? 'none']);
</script>

<TemptDialog {heroes} {hero} onpick={(id) => (who = id)} {usual} {written} fields={{ reward }} {onclose}>
  <Chips
    legend="If they give in"
    options={rewards.map((value) => ({
      value,
      label: describeReward(game, value) || 'Only the story changes.',
    }))}
    picked={[reward]}
    onpick={(value) => (wanted = JSON.stringify(value))}
  />
</TemptDialog>
