<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { listed } from '@cantina/shared/engine/words.ts';
  import { crewOf } from '@cantina/shared/rulesets/clone-wars/game.ts';
  import { conditions, ranks } from '@cantina/shared/rulesets/clone-wars/terms.ts';
  import Piece from '../../table/layout/Piece.svelte';
  import { useGame } from './context.ts';
  import Badge from '../../ui/Badge.svelte';
  import { fall } from '../../ui/fall.ts';
  import ShipArt from './art/ShipArt.svelte';
  import Ranks from './Ranks.svelte';

  const { onpick }: { onpick?: ((thing: Id) => void) | undefined } = $props();
  const context = useGame();
  const { game } = $derived(context.view);
  const threats = $derived(
    Object.values({ ...game.threats, ...game.hidden }).toSorted(
      (a, b) => Number(a.rank === 'npc') - Number(b.rank === 'npc'),
    ),
  );
  const sizes = { minion: 30, minor: 34, moderate: 44, major: 52, npc: 40 };
</script>

<div class="stack tight">
  {#if game.battle || game.alarm}
    <p class="wrap tight">
      {#if game.battle}<Badge icon="battle" tone="bad">Battle!</Badge>{/if}
      {#if game.alarm}<Badge icon="alarm" tone="bad">Alarm!</Badge>{/if}
    </p>
  {/if}
  <ul class="wrap tight" aria-label="Threats and ships">
    {#each Object.values(game.ships) as { id, name, conditions: damage, lost } (id)}
      {const crew = $derived(crewOf(game, id))}
      <li>
        <Piece onclick={onpick && (() => onpick(id))} tone="good">
          <ShipArt conditions={damage} {lost} width={104} />
          <span>{name}{lost ? ' (destroyed)' : ''}</span>
          {#if crew.length > 0}<span class="unseen">
              Aboard: {listed(crew.map((hero) => hero.name))}
            </span>{/if}
          {#each damage as held (held)}<Badge icon={held} tone="bad">{conditions[held].name}</Badge>{/each}
        </Piece>
      </li>
    {/each}
    {#each threats as { id, name, rank, nature, count, flying, conditions: marks, notes } (id)}
      <li out:fall={{ turn: 8 }}>
        <Piece onclick={onpick && (() => onpick(id))} tone={rank === 'npc' ? 'good' : 'bad'}>
          <Ranks kind={rank} {count} {nature} {flying} largest={sizes[rank]} />
          <span>{count === 1 ? '' : count} {name} <span class="rank">{ranks[rank]}</span></span>
          {#if id in game.hidden}<Badge icon="hidden" tone="mixed">Hidden</Badge>{/if}
          {#each marks as { condition } (condition)}<Badge icon={condition} tone="good">
              {conditions[condition].name}
            </Badge>{/each}
          {#if onpick}{#each notes as note, index (index)}<Badge icon="notes">{note}</Badge>{/each}{/if}
        </Piece>
      </li>
    {/each}
  </ul>
</div>

<style>
  ul {
    align-items: end;
  }
  .rank {
    display: block;
    color: var(--muted);
    font-size: 0.75rem;
    font-weight: 400;
  }
</style>
