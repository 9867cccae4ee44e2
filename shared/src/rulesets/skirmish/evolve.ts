import { amend, drop, need, nothing, put, type ById } from '../../engine/records.ts';
import { evolveMap, isMapEvent } from '../../map/map.ts';
import { byId } from '../../table/packs.ts';
import type { EventOf, GameEvent } from './events.ts';
import { newBattle, type Battle, type Game, type Trace } from './game.ts';
import type { Figure } from './schemas.ts';
import { sides } from './terms.ts';

const mostTraces = 16;

function withBattle(game: Game, change: Partial<Battle>): Game {
  return { ...game, battle: { ...game.battle, ...change } };
}

function traced(game: Game, trace: Trace, afresh: boolean): Game {
  return { ...game, traces: afresh ? [trace] : [...game.traces, trace].slice(-mostTraces) };
}

function amendAll(
  figures: ById<Figure>,
  change: (figure: Figure) => Partial<Figure> | undefined,
): ById<Figure> {
  return byId(
    Object.values(figures).map((figure) => {
      const changed = change(figure);
      return changed ? { ...figure, ...changed } : figure;
    }),
  );
}

function activated(game: Game, { active, recovering }: EventOf<'group-activated'>): Game {
  const figures = amendAll(game.figures, ({ id }) => {
    const full = active.find(({ figure }) => figure === id)?.inches;
    if (full !== undefined) return { go: { full, left: full, fresh: true, charging: false, seenBy: [] } };
    return recovering.includes(id) ? { stunned: false } : undefined;
  });
  return withBattle({ ...game, figures }, { groupsToCome: game.battle.groupsToCome.slice(1) });
}

function moved(game: Game, { figure, how, path, facing, marks }: EventOf<'figure-moved'>): Game {
  const figures = amend(game.figures, figure, ({ at }) => ({ at: path.at(-1) ?? at, facing, ...marks }));
  if (how === 'placed' || how === 'turned') return { ...game, figures };
  return traced({ ...game, figures }, { kind: 'move', path }, ['walked', 'flew', 'leapt'].includes(how));
}

function shot(game: Game, { figure, target, facing, miss, opens }: EventOf<'shot-rolled'>): Game {
  const [from, to] = [need(game.figures, figure), need(game.figures, target)];
  const turned = from.facing.x !== facing.x || from.facing.y !== facing.y;
  const after = turned ? { ...game, figures: amend(game.figures, figure, { facing }) } : game;
  const { ruling } = game.battle;
  const used = ruling?.figure === figure && ruling.target === target;
  const trace: Trace = { kind: miss === null ? 'hit' : 'miss', path: [from.at, to.at] };
  return traced(used ? withBattle(after, { ruling: null }) : after, trace, opens);
}

export function evolve(game: Game, event: GameEvent): Game {
  if (isMapEvent(event)) return evolveMap(game, event);
  const { figures, hidden, battle } = game;
  switch (event.type) {
    case 'side-taken':
      return {
        ...game,
        commanders: put(game.commanders, { id: event.seat, name: event.name, side: event.side }),
      };
    case 'battle-set': {
      const cleared = { figures: nothing, hidden: nothing, prompt: null, traces: [] };
      return { ...game, ...cleared, battle: { ...newBattle, mission: event.mission } };
    }
    case 'figures-added':
      return { ...game, figures: { ...figures, ...byId(event.figures) } };
    case 'figure-removed':
      return { ...game, figures: drop(figures, event.figure) };
    case 'figure-hidden':
      return { ...game, hidden: put(hidden, event.figure) };
    case 'hidden-dropped':
      return { ...game, hidden: drop(hidden, event.figure) };
    case 'side-readied':
      return withBattle(game, { ready: [...battle.ready, event.side] });
    case 'turn-begun': {
      const { turn, dice, first } = event;
      return withBattle(game, { turn, dice, side: null, sidesToCome: [first, sides[first].foe] });
    }
    case 'side-up': {
      const { side, groups } = event;
      const rested = amendAll(figures, (each) =>
        each.side === side && (each.fast || each.moved) ? { fast: false, moved: false } : undefined,
      );
      const sidesToCome = battle.sidesToCome.slice(1);
      return withBattle({ ...game, figures: rested }, { side, sidesToCome, groupsToCome: groups });
    }
    case 'group-activated':
      return activated(game, event);
    case 'battle-ended': {
      const stopped = amendAll(figures, ({ go }) => (go ? { go: null } : undefined));
      const ending = { winner: event.winner, how: event.how };
      return withBattle({ ...game, figures: stopped, prompt: null }, { ending, side: null });
    }
    case 'figure-moved':
      return moved(game, event);
    case 'figure-marked':
      return {
        ...game,
        figures: amend(figures, event.figure, ({ rep }) => ({ ...event.marks, rep: event.rep ?? rep })),
      };
    case 'object-pushed': {
      const objects = amend(game.objects, event.object, ({ at }) => ({
        at: event.path.at(-1) ?? at,
        toppled: true,
      }));
      return traced({ ...game, objects }, { kind: 'move', path: event.path }, true);
    }
    case 'shot-rolled':
      return shot(game, event);
    case 'blast-laid':
      return traced(game, { kind: 'blast', path: event.outline }, true);
    case 'shot-overruled':
      return withBattle(game, { ruling: event.ruling });
    case 'prompt-opened':
      return { ...game, prompt: event.prompt };
    case 'prompt-closed':
      return { ...game, prompt: null };
    case 'test-rolled':
    case 'result-taken':
    case 'block-rolled':
    case 'damage-rolled':
      return game;
  }
}
