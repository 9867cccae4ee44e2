<script lang="ts">
  import { toggled } from '@cantina/shared/engine/records.ts';
  import { contentOf } from '@cantina/shared/rulesets/the-child/content.ts';
  import type { Hero } from '@cantina/shared/rulesets/the-child/game.ts';
  import { moveName } from '@cantina/shared/rulesets/the-child/moves/all.ts';
  import { goals, maturing } from '@cantina/shared/rulesets/the-child/playbooks.ts';
  import { highest, statIds, stats } from '@cantina/shared/rulesets/the-child/terms.ts';
  import { useGame } from '../context.ts';
  import Chips from '../../../ui/Chips.svelte';
  import Stepper from '../../../ui/Stepper.svelte';

  const { hero, correct }: { hero: Hero; correct: (change: object) => Promise<boolean> } = $props();
  const context = useGame();
  const { playbooks, moves, packed } = $derived(contentOf(context.view.table));
  const learnable = $derived([
    ...new Set([
      ...Object.values(playbooks).flatMap((each) => each.moves),
      ...Object.keys(packed.moves),
      ...hero.moves,
    ]),
  ]);
  const ways = Object.entries(maturing).map(([value, { when }]) => ({ value, label: when }));
  const wishes = Object.entries(goals).map(([value, { name }]) => ({ value, label: name }));
</script>

<details>
  <summary>Scores and moves</summary>
  <div class="stack">
    {#each statIds as stat (stat)}
      <Stepper
        label={stats[stat].name}
        value={hero.scores[stat]}
        min={-highest.stat}
        max={highest.stat}
        onchange={(score) => correct({ scores: { [stat]: score } })}
      />
    {/each}
    <Chips
      legend="Special moves"
      options={learnable.map((value) => ({ value, label: moves[value]?.name ?? moveName(value, hero) }))}
      picked={hero.moves}
      onpick={(move, on) => correct({ moves: toggled(hero.moves, move, on) })}
    />
  </div>
</details>
<details>
  <summary>Growing up and goals</summary>
  <div class="stack">
    <Chips
      legend="They grow up when"
      options={ways}
      picked={hero.maturing}
      onpick={(way, on) =>
        correct({
          maturing: toggled(hero.maturing, way, on),
          matured: hero.matured.filter((other) => on || other !== way),
        })}
    />
    {#if hero.maturing.length > 0}
      <Chips
        legend="It has happened. This changes no score"
        options={ways.filter(({ value }) => hero.maturing.includes(value))}
        picked={hero.matured}
        onpick={(way, on) => correct({ matured: toggled(hero.matured, way, on) })}
      />
    {/if}
    <Chips
      legend="Their goal"
      options={wishes}
      picked={[hero.goal ?? undefined]}
      onpick={(goal, on) => correct({ goal: on ? goal : null })}
    />
    <Chips
      legend="Reached. This gives no reward"
      options={wishes}
      picked={hero.reached}
      onpick={(goal, on) => correct({ reached: toggled(hero.reached, goal, on) })}
    />
    {#if hero.advances.length > 0}
      <button onclick={() => correct({ advances: hero.advances.slice(0, -1) })}>
        Let them take their last advance again
      </button>
    {/if}
  </div>
</details>
