<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { holdOf, isBarred, type Hero } from '@cantina/shared/rulesets/the-child/game.ts';
  import { links } from '@cantina/shared/rulesets/the-child/links.ts';
  import { basicMoveIds, moveName, moveOf } from '@cantina/shared/rulesets/the-child/moves/all.ts';
  import type { Npc } from '@cantina/shared/rulesets/the-child/schemas.ts';
  import { highest, linkIds, most } from '@cantina/shared/rulesets/the-child/terms.ts';
  import { useGame } from '../context.ts';
  import Chips from '../../../ui/Chips.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import TextForm from '../../../ui/TextForm.svelte';
  import Toggle from '../../../ui/Toggle.svelte';

  const { hero, person, title }: { hero: Hero; person: Hero | Npc; title: string } = $props();
  const context = useGame();
  const on = $derived(person.id);
  const link = $derived(hero.links.find(({ npc }) => npc === on));
  // A Protector gives hold for a move that the hero need not have.
  const moves = $derived([
    ...new Set([...basicMoveIds, ...hero.moves, ...hero.holds.map(({ move }) => move)]),
  ]);
  const correct = (change: object): Promise<boolean> =>
    context.send({ type: 'correct-hero', hero: hero.id, ...change });
</script>

<details>
  <summary>{title}</summary>
  <div class="stack">
    {#if 'seat' in person}
      <Stepper
        label="Hx"
        value={hero.hx[on] ?? 0}
        min={-highest.hx}
        max={highest.hx}
        onchange={(value) => correct({ hx: { friend: on, value } })}
      />
    {:else}
      <Chips
        legend="Link"
        options={linkIds.map((value) => ({ value, label: links[value].name, icon: value }))}
        picked={[link?.kind]}
        onpick={(kind, made) =>
          made
            ? correct({ link: { npc: on, kind } })
            : context.send({ type: 'end-link', hero: hero.id, npc: on })}
      />
    {/if}
    {#each moves.filter((move) => moveOf(move, hero)?.action?.spends) as move (move)}
      <Stepper
        label="Hold for {moveName(move, hero)}"
        value={holdOf(hero, move, on)}
        max={most.count}
        onchange={(count) => correct({ hold: { move, on, count } })}
      />
    {/each}
    {#each hero.moves.filter((move) => move === 'just-a-child' || isBarred(hero, move, on)) as move (move)}
      <Toggle
        label="{moveName(move, hero)} can be tried on them"
        on={!isBarred(hero, move, on)}
        onchange={(open) => correct({ bar: { move, on, barred: !open } })}
      />
    {/each}
    {#each hero.debts.filter(({ to }) => to === on) as { id: debt, what } (debt)}
      <button onclick={() => context.send({ type: 'claim', hero: hero.id, claim: { kind: 'debt', debt } })}>
        Repaid: {what}
      </button>
    {/each}
    <TextForm
      label="Something that {hero.name} owes them"
      action="Add"
      most={limits.line}
      onsubmit={(what) => correct({ addDebt: { on, what } })}
    />
  </div>
</details>
