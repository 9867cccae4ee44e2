import { sum } from '../../engine/dice.ts';
import type { Tone } from '../../engine/line.ts';
import { totalOf, type Modifier } from '../../engine/modifier.ts';
import type { Offer } from '../../engine/offer.ts';
import type { Id } from '../../engine/records.ts';
import { refuse } from '../../engine/refusal.ts';
import { clipped, oneLine } from '../../engine/words.ts';
import type { Table } from '../../table/state.ts';

export type Band = 'miss' | 'partial' | 'success';

export const bands: Record<Band, { readonly verdict: string; readonly tone: Tone; readonly range: string }> =
  {
    success: { verdict: 'Yes!', tone: 'good', range: '10 or more' },
    partial: { verdict: 'Yes, but…', tone: 'mixed', range: '7 to 9' },
    miss: { verdict: 'Uh-oh!', tone: 'bad', range: '6 or less' },
  };

export function bandOf(total: number): Band {
  if (total >= 10) return 'success';
  return total >= 7 ? 'partial' : 'miss';
}

const sides = [1, 2, 3, 4, 5, 6];
const throws = sides.flatMap((first) => sides.map((second) => first + second));

function share(test: (thrown: number) => boolean): number {
  return throws.filter(test).length / throws.length;
}

function oddsWith(modifier: number): Record<Band, number> {
  const chance = (band: Band): number => share((thrown) => bandOf(thrown + modifier) === band);
  return { miss: chance('miss'), partial: chance('partial'), success: chance('success') };
}

/** Where a throw ranks among all 36, from 0 to 1. A seven is exactly one half. */
export function luckOf(faces: readonly number[]): number {
  const thrown = sum(faces);
  const rank = share((other) => other < thrown) + share((other) => other === thrown) / 2;
  return Math.round(rank * 1000) / 1000;
}

export function oddsFor(spec: string): Record<Band, number> {
  const clean = spec.normalize('NFKC').replace(/\s/g, '').replace(/[−–—]/g, '-');
  if (!/^[+-]?\d{1,3}$/.test(clean)) {
    refuse(
      'bad-spec',
      `“${clipped(oneLine(spec), 30)}” is not a modifier. Give a whole number, such as +2 or -1.`,
    );
  }
  return oddsWith(Number(clean));
}

/** What a move's button shows of its roll. Where the table asks first, the roll may wait for the MC. */
export function statedSum(
  { settings }: Table,
  hero: Id,
  modifiers: readonly Modifier[],
): Pick<Offer, 'modifiers' | 'odds' | 'forecast'> {
  const [any, roll] = [{ type: 'move-rolled' }, { type: 'move-rolled', hero, modifiers }];
  const forecast = { [settings.askFirst ? 'may' : 'will']: [roll], wont: [any] };
  return { modifiers, odds: oddsWith(totalOf(modifiers)), forecast };
}
