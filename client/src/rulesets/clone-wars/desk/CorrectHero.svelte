<script lang="ts">
  import { toggled } from '@cantina/shared/engine/records.ts';
  import { signed } from '@cantina/shared/engine/words.ts';
  import { moveName } from '@cantina/shared/rulesets/clone-wars/effects.ts';
  import type { Hero } from '@cantina/shared/rulesets/clone-wars/game.ts';
  import { contentOf } from '@cantina/shared/rulesets/clone-wars/content.ts';
  import {
    abilities,
    abilityIds,
    conditionIds,
    conditions,
    most,
    padawanStates,
    padawanWords,
  } from '@cantina/shared/rulesets/clone-wars/terms.ts';
  import { useGame } from '../context.ts';
  import Chips from '../../../ui/Chips.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import TextList from '../../../ui/TextList.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import HandOver from '../../pbta/HandOver.svelte';

  const { hero }: { hero: Hero } = $props();
  const context = useGame();
  const content = $derived(contentOf(context.view.table));
  const book = $derived(content.playbooks[hero.playbook]);
  const correct = (change: object): Promise<boolean> =>
    context.send({ type: 'correct-hero', hero: hero.id, ...change });
</script>

<!-- The MC can end Tempted but never give it. -->
<Chips
  legend="Conditions"
  options={conditionIds
    .filter((id) => id !== 'tempted' || hero.conditions.includes(id))
    .map((value) => ({ value, label: conditions[value].name, icon: value }))}
  picked={hero.conditions}
  onpick={(condition, on) => correct({ conditions: toggled(hero.conditions, condition, on) })}
/>
<Toggle label="Knocked out" on={hero.unconscious} onchange={(unconscious) => correct({ unconscious })} />
<Toggle label="Separated" on={hero.separated} onchange={(separated) => correct({ separated })} />
<Stepper
  label="Troopers"
  value={hero.troopers}
  max={most.count}
  onchange={(troopers) => correct({ troopers })}
/>
<Stepper
  label="Starfighters"
  value={hero.starfighters}
  max={most.count}
  onchange={(starfighters) => correct({ starfighters })}
/>
{#if hero.padawan}
  <Chips
    legend="Their Padawan is"
    options={padawanStates.map((value) => ({ value, label: padawanWords[value] }))}
    picked={[hero.padawan.state]}
    onpick={(padawan) => correct({ padawan })}
  />
{/if}
<div class="wrap tight">
  <button onclick={() => correct({ addForward: 1 })}>+1 on next roll</button>
  <button onclick={() => correct({ addForward: -1 })}>−1 on next roll</button>
  {#each hero.forwards as { id, source, value } (id)}
    <button onclick={() => correct({ dropForward: id })}>Remove {signed(value)} {source}</button>
  {/each}
  {#if hero.usedInBattle.length + hero.usedInAdventure.length > 0}<button
      onclick={() => correct({ refresh: true })}
    >
      Refresh used moves
    </button>{/if}
</div>
{#each abilityIds.filter((ability) => ability in hero.scores) as ability (ability)}
  <Stepper
    label={abilities[ability].name}
    value={hero.scores[ability] ?? 0}
    min={-9}
    max={9}
    onchange={(score) => correct({ scores: { [ability]: score } })}
  />
{/each}
<Chips
  legend="Special moves"
  options={[...new Set([...(book?.fixedMoves ?? []), ...(book?.moves ?? []), ...hero.moves])].map(
    (value) => ({ value, label: content.moves[value]?.name ?? moveName(hero, value) }),
  )}
  picked={hero.moves}
  onpick={(move, on) => correct({ moves: toggled(hero.moves, move, on) })}
/>
<TextList label="Give an item" items={hero.items} onchange={(items) => correct({ items })} />
<Stepper
  label="Times resisted"
  value={hero.resisted}
  max={most.count}
  onchange={(resisted) => correct({ resisted })}
/>
<Stepper
  label="Times given in"
  value={hero.gaveIn}
  max={most.count}
  onchange={(gaveIn) => correct({ gaveIn })}
/>
<HandOver {hero} onseat={(seat) => correct({ seat })} onretire={() => correct({ retire: true })}>
  Undo brings them back.
</HandOver>
