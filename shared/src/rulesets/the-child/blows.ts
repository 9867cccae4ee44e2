import type { Id } from '../../engine/records.ts';
import { signed } from '../../engine/words.ts';
import { allotted, type HardEffect } from '../../play/mc-moves.ts';
import type { GameEvent } from './events.ts';
import { armourOf, hasPrompt, party, personOf, type Game, type Hero, type View } from './game.ts';
import { hardSteps, type HardStep, type McMoveId } from './mc-moves.ts';
import { moveName, moves } from './moves/all.ts';
import { scarOptions } from './scars.ts';
import { says, type Fate, type Outcome } from './stakes.ts';
import type { Step } from './steps.ts';
import { clock } from './terms.ts';

// What harm and loss would come to, for the buttons that deal them.

/** The move that a hero rolls when their clock fills, in place of leaving the story. */
export function rescueOf(hero: Hero): string | undefined {
  return hero.moves.find((each) => moves[each]?.action?.trigger === 'clock-full');
}

/** Harm that waits on a scar comes first, so later harm queues behind it. */
export function mayScar(game: Game, hero: Hero, taken: number): boolean {
  const grave = hero.harm + taken > clock.nine || hasPrompt(game, hero.id, 'scar');
  return taken > 0 && grave && scarOptions(hero).length > 0;
}

/** Harm that lands, with no scar to stop it. */
export function landing(own: Hero, taken: number): Fate {
  const { id: hero, name } = own;
  const harm = Math.min(clock.full, own.harm + taken);
  const [takes, lands] = [`takes|take ${taken} harm`, { type: 'harm-taken', hero, taken, harm } as const];
  const rescue = rescueOf(own);
  if (harm < clock.full) return { name, befalls: taken > 0 ? takes : 'takes|take no harm', will: [lands] };
  return rescue
    ? {
        name,
        befalls: `${takes}, and must roll ${moveName(rescue, own)} to be saved`,
        will: [lands, { type: 'prompt-opened', prompt: { kind: 'brink', hero } }],
      }
    : {
        name,
        befalls: `${takes}, and leaves|leave the story`,
        will: [lands, { type: 'hero-retired', hero }],
      };
}

function blow(game: Game, hero: Hero, amount: number, piercing: boolean): Fate {
  const { id, name } = hero;
  if (hero.harm === clock.full) return { name, befalls: 'can be hurt no further' };
  const taken = Math.max(0, amount - (piercing ? 0 : armourOf(hero)));
  if (amount > 0 && taken === 0) return { ...landing(hero, 0), befalls: 'is|are saved by armour' };
  if (!mayScar(game, hero, taken)) return landing(hero, taken);
  const fills = hero.harm + taken >= clock.full ? ', which fills their clock' : '';
  return {
    name,
    befalls: `takes|take a scar, or ${taken} harm${fills}`,
    will: [{ type: 'prompt-opened', prompt: { kind: 'scar', hero: id, harm: taken } }],
  };
}

function blowOn(game: Game, id: Id | null, amount: number, piercing: boolean): Fate[] {
  const [hero, npc] = [game.heroes[id ?? ''], game.npcs[id ?? '']];
  if (!npc) return hero ? [blow(game, hero, amount, piercing)] : [];
  const taken = Math.max(0, amount - (piercing ? 0 : npc.armour));
  const befalls = `takes|take ${taken || 'no'} harm`;
  return [{ name: npc.name, befalls, will: [{ type: 'npc-harmed', npc: npc.id, taken }] }];
}

function payment({ id: hero, name, barter }: Hero, amount: number): Fate {
  const paid = Math.min(barter, amount);
  return paid > 0
    ? {
        name,
        befalls: `loses|lose ${paid} barter`,
        will: [{ type: 'barter-set', hero, barter: barter - paid }],
      }
    : { name, befalls: 'has|have nothing to pay with' };
}

function loss(hero: Hero): Fate {
  const { id, name, items, barter } = hero;
  if (items.length === 0)
    return barter > 0 ? payment(hero, 1) : { name, befalls: 'has|have nothing to lose' };
  const will: Outcome[] = [{ type: 'items-set', hero: id, items: items.slice(0, -1) }];
  return { name, befalls: `loses|lose “${items.at(-1)}”`, will };
}

function stated(fates: readonly Fate[]): HardEffect<GameEvent> {
  const [detail, will, may] = allotted(fates);
  return {
    ...says(detail, will, may),
    ...(will.some(({ type }) => type === 'hero-retired') && { drastic: true }),
  };
}

/** What a list of steps costs anyone before it next stops to ask, after the words that it has already. */
export function statedSteps(
  game: Game,
  hero: Hero,
  target: Id | null,
  steps: readonly Step[],
  detail: string,
): HardEffect<GameEvent> {
  const sort = target === null ? null : target in game.heroes ? 'hero' : 'npc';
  const shifts = { self: 0, target: 0 };
  const [fates, gains]: [Fate[], Outcome[]] = [[], []];
  for (const step of steps.filter(({ only }) => !only || only === sort)) {
    if (['choose', 'question', 'meet', 'last-chance'].includes(step.kind)) break;
    if (step.kind === 'shift-harm') shifts[step.to] += step.by;
    if (step.kind === 'lose') fates.push(loss(hero));
    if (step.kind === 'barter' && step.by < 0) fates.push(payment(hero, -step.by));
    if (step.kind === 'barter' && step.by > 0) gains.push({ type: 'barter-set', hero: hero.id });
    if (step.kind === 'gain') gains.push({ type: 'items-set', hero: hero.id });
    if (step.kind !== 'harm') continue;
    const [victim, dealer] = step.to === 'self' ? [hero.id, target] : [target, hero.id];
    const amount = Math.max(0, (step.amount ?? personOf(game, dealer)?.weapon ?? 1) + shifts[step.to]);
    fates.push(...blowOn(game, victim, amount, step.amount !== undefined));
  }
  const costs = stated(fates);
  const words = fates.length > 0 ? `${detail}. ${costs.detail}` : detail;
  return { ...costs, ...says(words, costs.forecast.will, gains) };
}

function fateOf(game: Game, hero: Hero, effect: HardStep, harm: number): Fate {
  const { id, name } = hero;
  switch (effect.kind) {
    case 'harm':
      return blow(game, hero, harm, false);
    case 'barter':
      return payment(hero, -effect.by);
    case 'call':
      return {
        name,
        befalls: `must ${moveName(effect.move)}`,
        will: [{ type: 'prompt-opened', prompt: { kind: 'call', hero: id, move: effect.move } }],
      };
    case 'forward':
      return {
        name,
        befalls: `gets|get ${signed(effect.value)} on their next roll`,
        will: [{ type: 'forward-gained', hero: id, forward: { value: effect.value } }],
      };
    case 'lose':
      return loss(hero);
  }
}

/** Nothing, for a move that is story only. No heroes named is the whole party. */
export function hardEffect(
  view: View,
  move: McMoveId,
  named: readonly Id[],
  harm = 1,
): HardEffect<GameEvent> | undefined {
  const effect = hardSteps[move];
  const heroes = named.length > 0 ? named.flatMap((id) => view.game.heroes[id] ?? []) : party(view);
  return effect && stated(heroes.map((hero) => fateOf(view.game, hero, effect, harm)));
}
