<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { whyNoFooting } from '@cantina/shared/map/ground.ts';
  import { inchesText, lengthOf, tape, type Point } from '@cantina/shared/map/point.ts';
  import { route } from '@cantina/shared/map/route.ts';
  import { stepsLeft } from '@cantina/shared/rulesets/savage/planning/actions.ts';
  import { present, steers, vehicleOf, type Figure } from '@cantina/shared/rulesets/savage/game.ts';
  import { whyNoWalk } from '@cantina/shared/rulesets/savage/planning/legal.ts';
  import MapBoard from '../../map/MapBoard.svelte';
  import type { Token, Trail } from '../../map/token.ts';
  import { useGame } from './context.ts';
  import { actorOf } from './turn.ts';

  const { onpick }: { onpick: (figure: Id) => void } = $props();
  const context = useGame();
  const { game } = $derived(context.view);
  let lifted = $state<Id>();
  let goal = $state.raw<Point>();

  function walks(figure: Figure | undefined): figure is Figure {
    if (!figure || !context.live || whyNoWalk(context.view, figure)) return false;
    return context.isMc ? game.order !== null : steers(game, context.viewer.seat, figure.id);
  }

  const mover = $derived(
    [game.figures[lifted ?? ''], actorOf(context.view), game.figures[context.own[0]?.id ?? '']]
      .map((figure) => figure && (vehicleOf(game, figure) ?? figure))
      .find(walks),
  );
  const left = $derived(mover ? stepsLeft(game, mover) : 0);

  function tokenOf(figure: Figure, at: Point): Token {
    const { id, name, facing, side, fate, shaken, wounds } = figure;
    return {
      id,
      name,
      at,
      facing,
      colour: side === 'foes' ? 'var(--bad)' : context.owns(id) ? 'var(--accent)' : 'var(--good)',
      square: side === 'foes',
      tag: /#(\d+)$/.exec(name)?.[1] ?? [...name].slice(0, 4).join(''),
      badge: fate !== 'up' ? undefined : shaken ? 'shaken' : wounds > 0 ? 'injured' : undefined,
      down: fate !== 'up',
      faint: fate !== 'up',
      lit: fate === 'up' && game.order?.current === figure.unit,
      movable: context.isMc || walks(figure),
    };
  }

  const tokens = $derived(
    present(game).flatMap((figure) => (figure.at && !figure.aboard ? tokenOf(figure, figure.at) : [])),
  );

  function trailOf(id: Id, to: Point): Trail {
    const figure = game.figures[id];
    const from = figure?.at ?? to;
    if (!walks(figure)) return { path: [from, to], dashed: true };
    const path = whyNoFooting(game, to) ? undefined : route(game, from, to);
    if (!path) return { path: [from, to], label: 'No way there', tone: 'bad', dashed: true };
    const fits = tape(lengthOf(path)) <= tape(stepsLeft(game, figure));
    return {
      path,
      label: `${inchesText(lengthOf(path))}${fits ? '' : ', too far'}`,
      tone: fits ? 'good' : 'bad',
    };
  }

  const planned = $derived(mover && goal && trailOf(mover.id, goal));

  /** The GM's figures walk on their own turn, and are simply put down at any other time. */
  function move(figure: Id, to: Point): Promise<boolean> {
    goal = undefined;
    return context.send(
      walks(game.figures[figure]) ? { type: 'walk', figure, to } : { type: 'place', figure, at: to },
    );
  }

  function tap(at: Point, token: Id | undefined): void {
    goal = token ? undefined : at;
    if (token && token !== mover?.id && walks(game.figures[token])) lifted = token;
    else if (token) onpick(token);
  }
</script>

<MapBoard
  map={game}
  {tokens}
  selected={mover?.id}
  areas={mover?.at && left > 0 && game.order
    ? [{ outlines: [], walk: { from: mover.at, inches: left }, colour: 'var(--good)' }]
    : []}
  trails={planned ? [planned] : []}
  ontap={tap}
  onmove={move}
  onlift={(token) => (lifted = token)}
  preview={trailOf}
>
  {#snippet tools()}
    {#if mover && goal && planned?.tone === 'good'}
      <button class="primary" onclick={() => goal && move(mover.id, goal)}>Move {planned.label}</button>
    {:else if mover && game.order}
      <small class="muted">{left > 0 ? `Tap or drag to move ${inchesText(left)}` : 'No movement left'}</small>
    {/if}
  {/snippet}
</MapBoard>
