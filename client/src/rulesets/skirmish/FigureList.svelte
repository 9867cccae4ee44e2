<script lang="ts">
  import { sizeNames, type Terrain } from '@cantina/shared/map/map.ts';
  import { middleOf } from '@cantina/shared/map/outline.ts';
  import { inchesText, type Point } from '@cantina/shared/map/point.ts';
  import { inPlay } from '@cantina/shared/rulesets/skirmish/game.ts';
  import type { Figure } from '@cantina/shared/rulesets/skirmish/schemas.ts';
  import { isCovered, whyUnseen } from '@cantina/shared/rulesets/skirmish/shot.ts';
  import { sideIds, sides } from '@cantina/shared/rulesets/skirmish/terms.ts';
  import Scroller from '../../table/layout/Scroller.svelte';
  import Choice from '../../ui/Choice.svelte';
  import { bearingOf } from './bearings.ts';
  import { useCommand } from './command.svelte.ts';
  import { statesOf } from './picture.ts';
  import Face from './Face.svelte';

  const command = useCommand();
  const { game, figure: chosen } = $derived(command);
  const all = $derived([...Object.values(game.figures), ...Object.values(game.hidden)]);

  function where(at: Point): string {
    return chosen && chosen.at !== at
      ? bearingOf(chosen.at, at)
      : `${inchesText(at.x)} east, ${inchesText(at.y)} south`;
  }

  function about(figure: Figure): string {
    const enemy = chosen && chosen.side !== figure.side && inPlay(figure);
    const sight =
      enemy &&
      (whyUnseen(game, chosen, figure)
        ? 'unseen'
        : isCovered(game, chosen, figure)
          ? 'in cover'
          : 'in the open');
    const states = statesOf(game, figure).map(({ text }) => text);
    return [`Rep ${figure.rep}`, where(figure.at), sight, ...states].filter(Boolean).join(', ');
  }

  function traits({ cover, blocksSight, blocksMove, height }: Terrain): string {
    const level = height !== 0 && `${inchesText(Math.abs(height))} ${height > 0 ? 'high' : 'deep'}`;
    return [cover && 'gives cover', blocksSight && 'blocks sight', blocksMove && 'blocks movement', level]
      .filter(Boolean)
      .join(', ');
  }
</script>

<Scroller label="Everything on the table">
  <p class="muted">Places are measured from {chosen?.name ?? 'the north-west corner'}.</p>
  {#each sideIds as side (side)}
    {const goal = $derived(game.battle.mission?.goals[side].reach)}
    <h2>{sides[side].many}</h2>
    {#if goal}<p>{goal.name}: {where(middleOf(goal.outline))}</p>{/if}
    <div class="grid">
      {#each all.filter((figure) => figure.side === side) as figure (figure.id)}
        <Choice
          label={figure.name}
          detail={about(figure)}
          badge={figure.go ? 'Can act' : undefined}
          pressed={figure.id === command.selected || figure.id === command.target}
          onclick={() => command.tap(figure.at, figure.id)}
        >
          <Face figure={figure.id} size={40} />
        </Choice>
      {:else}
        <p class="muted">No figures yet.</p>
      {/each}
    </div>
  {/each}
  <details>
    <summary>Terrain and objects</summary>
    <ul>
      {#each Object.values(game.terrain) as piece (piece.id)}
        <li><b>{piece.name}:</b> {where(middleOf(piece.outline))}, {traits(piece)}</li>
      {/each}
      {#each Object.values(game.objects) as { id, name, at, size } (id)}
        <li><b>{name}:</b> {where(at)}, {sizeNames[size].toLowerCase()}</li>
      {/each}
    </ul>
  </details>
</Scroller>
