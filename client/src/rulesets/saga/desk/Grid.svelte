<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { bandOf, isFlanking, type Combatant } from '@cantina/shared/rulesets/saga/game.ts';
  import { bandNames } from '@cantina/shared/rulesets/saga/terms.ts';
  import { useGame } from '../context.ts';
  import IconButton from '../../../ui/IconButton.svelte';

  interface Props {
    rows: readonly Combatant[];
    columns: readonly Combatant[];
    onpick: (from: Id[], to: Id[]) => unknown;
  }

  const { rows, columns, onpick }: Props = $props();
  const context = useGame();
  const { game } = $derived(context.view);
  const ids = (list: readonly Combatant[]): Id[] => list.map(({ id }) => id);
  let width = $state(320);
  let wanted = $state(0);
  const fits = $derived(Math.max(2, Math.floor(width / 96) - 1));
  const pages = $derived(Math.ceil(columns.length / fits));
  const page = $derived(Math.min(wanted, pages - 1));
  const shown = $derived(columns.slice(page * fits, (page + 1) * fits));
</script>

<div bind:clientWidth={width}>
  <table aria-label="The band of each pair">
    <thead>
      <tr>
        <td><button onclick={() => onpick(ids(rows), ids(columns))}>All</button></td>
        {#each shown as { id, block } (id)}
          <th scope="col"><button onclick={() => onpick(ids(rows), [id])}>{block.name}</button></th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row (row.id)}
        <tr>
          <th scope="row">
            <button onclick={() => onpick([row.id], ids(columns))}>{row.block.name}</button>
          </th>
          {#each shown as { id, block } (id)}
            {const band = $derived(bandOf(game, row.id, id))}
            {const flank = $derived(isFlanking(game, row.id, id) || isFlanking(game, id, row.id))}
            <td>
              {#if band}
                <button class={['pair band', band]} onclick={() => onpick([row.id], [id])}>
                  <span class="unseen">{row.block.name} and {block.name}:</span>
                  {bandNames[band]}{flank ? ', flank' : ''}
                </button>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if pages > 1}
    <div class="row">
      <IconButton icon="back" label="Earlier columns" onclick={() => (wanted = (page + pages - 1) % pages)} />
      <small class="grow centred">Columns: page {page + 1} of {pages}</small>
      <IconButton icon="next" label="Later columns" onclick={() => (wanted = (page + 1) % pages)} />
    </div>
  {/if}
</div>

<style>
  table {
    width: 100%;
    border-spacing: 2px;
    table-layout: fixed;
  }
  td,
  th {
    padding: 0;
  }
  button {
    position: relative;
    width: 100%;
    padding: 2px;
    border-color: transparent;
    border-radius: 6px;
    background: none;
    font-size: 0.8125rem;
  }
  .pair {
    background: var(--fill);
    font-weight: 400;
  }
  .unreachable {
    border: 1px dashed var(--edge);
  }
</style>
