<script lang="ts">
  import { untrack } from 'svelte';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import type { Point } from '@cantina/shared/map/point.ts';
  import { activeFigures, phaseOf } from '@cantina/shared/rulesets/skirmish/game.ts';
  import { sheetOf } from '@cantina/shared/table/pictures/sheet.ts';
  import MapBoard from '../../map/MapBoard.svelte';
  import type { Trail } from '../../map/token.ts';
  import Scroller from '../../table/layout/Scroller.svelte';
  import Shown from '../../table/scene/Shown.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { useCommand, type Plan } from './command.svelte.ts';
  import FigureDialog from './FigureDialog.svelte';
  import FigureList from './FigureList.svelte';
  import Orders from './Orders.svelte';
  import { areasOf, tokensOf, trailsOf } from './picture.ts';
  import Ticker from './Ticker.svelte';

  const command = useCommand();
  const { context } = command;
  const { game, figure, spot } = $derived(command);
  const { turn, mission } = $derived(game.battle);
  const phase = $derived(phaseOf(game));
  const active = $derived(
    activeFigures(game)
      .filter(({ side }) => command.runs(side))
      .map(({ id }) => id)
      .join(),
  );
  const tokens = $derived(tokensOf(command));
  const areas = $derived(areasOf(command));
  const trails = $derived(figure && spot ? [trailOf(command.plan(figure, spot))] : trailsOf(command));

  function trailOf({ path, label, why }: Plan): Trail {
    return { path, label, tone: why ? 'bad' : 'good' };
  }

  function planFor(id: Id, to: Point): Plan | undefined {
    const carried = command.find(id);
    return carried && command.plan(carried, to);
  }

  // An aim that a question has interrupted would be left on the map, out of date.
  $effect(() => {
    if (game.prompt) command.mode = command.spot = undefined;
  });

  // The next figure to act picks itself, so that a go takes no hunting.
  $effect(() => {
    const ids = phase === 'fighting' ? active.split(',') : [];
    untrack(() => command.select(ids.find((id) => id === command.selected) ?? (ids[0] || undefined)));
  });
</script>

{#snippet tools()}
  <IconButton
    icon={command.listing ? 'map' : 'list'}
    label={command.listing ? 'Show the map' : 'Show as a list'}
    onclick={() => (command.listing = !command.listing)}
  />
  {#if turn > 0}<b>Turn {turn}{mission?.turns ? `/${mission.turns}` : ''}</b>{/if}
{/snippet}

<div class="field">
  <div class="ground">
    {#if sheetOf(context.view.table)}
      <Scroller label="A picture"><Shown fills /></Scroller>
    {:else if command.listing}
      <div class="row tight bar">{@render tools()}</div>
      <FigureList />
    {:else}
      <MapBoard
        map={game}
        {tokens}
        {areas}
        {trails}
        {tools}
        slim
        selected={command.selected}
        ontap={(at, id) => command.tap(at, id)}
        onlift={(id) => command.select(id)}
        onmove={async (id, to) => {
          const carried = command.find(id);
          if (carried) await command.drop(carried, to);
        }}
        preview={(id, to) => {
          const plan = planFor(id, to);
          return plan ? trailOf(plan) : { path: [] };
        }}
      />
    {/if}
    <Ticker />
  </div>
  {#if context.live && context.viewer.role !== 'watcher'}<Orders />{/if}
</div>
{#if command.sheet}<FigureDialog thing={command.sheet} onclose={() => (command.sheet = undefined)} />{/if}

<style>
  .field,
  .ground {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .bar {
    padding: 0 4px;
  }
</style>
