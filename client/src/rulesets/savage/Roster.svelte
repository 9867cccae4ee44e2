<script lang="ts">
  import { gapToHeroes } from '@cantina/shared/rulesets/savage/planning/field.ts';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { membersOf, playerOf, present } from '@cantina/shared/rulesets/savage/game.ts';
  import { useGame } from './context.ts';
  import Badges from './Badges.svelte';
  import Portrait from './Portrait.svelte';

  /** Everyone on the table who is not a player's hero, a unit to a card. */
  const { only, onpick }: { only?: Id; onpick: (figure: Id) => void } = $props();
  const context = useGame();
  const { game } = $derived(context.view);
  const units = $derived(
    only
      ? [only]
      : [...new Set(present(game).flatMap((figure) => (playerOf(figure) === null ? figure.unit : [])))],
  );
</script>

<ul class="wrap tight" aria-label="Foes, allies and vehicles">
  {#each units as unit (unit)}
    {const members = $derived(membersOf(game, unit))}
    {const [first] = $derived(members)}
    <li class={first?.side === 'foes' ? 'bad' : 'good'}>
      <p>
        <b>{first?.unitName}</b>{#if !game.settings.map}<small class="muted">
            {first && ` ${gapToHeroes(game, first)}″ away`}
          </small>{/if}
      </p>
      <div class="wrap tight">
        {#each members as { id, name, fate } (id)}
          <button onclick={() => onpick(id)}>
            <span class={['row', { fallen: fate !== 'up' }]}>
              <Portrait character={id} size={38} />
            </span>
            <span class="unseen">{name}</span>
            <span class="wrap marks"><Badges character={id} /></span>
          </button>
        {/each}
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    align-items: stretch;
  }
  li {
    max-width: 100%;
    padding: 6px 8px;
    border: 1px solid var(--tone);
    border-radius: 12px;
    background: var(--panel);
  }
  button {
    max-width: 100%;
    padding: 2px;
    border: 0;
    background: none;
  }
  .marks {
    --tone: var(--muted);
    gap: 2px;
  }
  .marks:empty {
    display: none;
  }
  .fallen {
    rotate: 80deg;
    transition: rotate 0.4s;
  }
</style>
