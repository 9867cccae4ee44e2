<script lang="ts">
  import { toggled } from '@cantina/shared/engine/records.ts';
  import { activeHeroes, type Hero } from '@cantina/shared/rulesets/the-child/game.ts';
  import { clock, most, scarIds, scars, stats } from '@cantina/shared/rulesets/the-child/terms.ts';
  import { useGame } from '../context.ts';
  import Chips from '../../../ui/Chips.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import TextList from '../../../ui/TextList.svelte';
  import HandOver from '../../pbta/HandOver.svelte';
  import CorrectBonuses from './CorrectBonuses.svelte';
  import CorrectGrowth from './CorrectGrowth.svelte';
  import CorrectTies from './CorrectTies.svelte';

  const { hero }: { hero: Hero } = $props();
  const context = useGame();
  const { game } = $derived(context.view);
  const numbers = [
    { field: 'harm', label: 'Harm taken (6 fills the clock)', max: clock.full },
    { field: 'barter', label: 'Barter', max: most.count },
    { field: 'experience', label: 'Experience', max: most.count },
    { field: 'armour', label: 'Armour', max: clock.full },
    { field: 'weapon', label: 'Harm they deal', max: clock.full },
  ] as const;
  const correct = (change: object): Promise<boolean> =>
    context.send({ type: 'correct-hero', hero: hero.id, ...change });
</script>

{#each numbers as { field, label, max } (field)}
  <Stepper {label} value={hero[field]} {max} onchange={(value) => correct({ [field]: value })} />
{/each}
<Chips
  legend="Scars"
  options={scarIds.map((value) => ({ value, label: `${scars[value]} (−1 ${stats[value].name})` }))}
  picked={hero.scars}
  onpick={(scar, on) => correct({ scars: toggled(hero.scars, scar, on) })}
/>
<TextList label="Give a thing" items={hero.items} onchange={(items) => correct({ items })} />
<div>
  <CorrectBonuses {hero} {correct} />
  <CorrectGrowth {hero} {correct} />
  {#each [...activeHeroes(game).filter(({ id }) => id !== hero.id), ...Object.values(game.npcs)] as person (person.id)}
    <CorrectTies {hero} {person} title="Ties with {person.name}" />
  {/each}
</div>
<HandOver {hero} onseat={(seat) => correct({ seat })} onretire={() => correct({ retired: true })}>
  You can bring them back from “Heroes of the past”.
</HandOver>
