<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { toggled } from '@cantina/shared/engine/records.ts';
  import { activeHeroes, crewOf } from '@cantina/shared/rulesets/clone-wars/game.ts';
  import type { Ship } from '@cantina/shared/rulesets/clone-wars/schemas.ts';
  import { conditions, shipConditionIds } from '@cantina/shared/rulesets/clone-wars/terms.ts';
  import { useGame } from '../context.ts';
  import Chips from '../../../ui/Chips.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import TextForm from '../../../ui/TextForm.svelte';

  const { ship, onclose }: { ship: Ship; onclose: () => void } = $props();
  const context = useGame();
  const { game } = $derived(context.view);
  const correct = (change: object): Promise<boolean> =>
    context.send({ type: 'correct-ship', ship: ship.id, ...change });
</script>

<Dialog title={ship.name} icon="ship" {onclose}>
  {#if ship.lost}
    <p>This ship has been destroyed.</p>
  {:else}
    <Chips
      legend="Who is aboard?"
      options={activeHeroes(game).map(({ id, name }) => ({ value: id, label: name }))}
      picked={crewOf(game, ship.id).map(({ id }) => id)}
      onpick={(hero, on) => context.send({ type: 'board', hero, ship: on ? ship.id : null })}
    />
    <Chips
      legend="Damage"
      options={shipConditionIds.map((value) => ({ value, label: conditions[value].name, icon: value }))}
      picked={ship.conditions}
      onpick={(condition, on) => correct({ conditions: toggled(ship.conditions, condition, on) })}
    />
    <TextForm
      label="Name"
      action="Rename"
      value={ship.name}
      most={limits.name}
      onsubmit={(name) => correct({ name })}
    />
  {/if}
  {#snippet actions()}
    {#if !ship.lost}<button
        onclick={() => context.send({ type: 'jump', ship: ship.id }).then((done) => done && onclose())}
      >
        Jump to hyperspace
      </button>{/if}
    <button onclick={() => context.send({ type: 'remove-ship', ship: ship.id })}>Take off the table</button>
  {/snippet}
</Dialog>
