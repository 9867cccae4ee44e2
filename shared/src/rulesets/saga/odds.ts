import { refuse } from '../../engine/refusal.ts';
import { clipped, loosely, oneLine } from '../../engine/words.ts';
import { attackOdds, checkOdds } from './attack.ts';
import { bandIds, rangePenalty } from './terms.ts';

const described =
  /^(?:d20 ?)?([+-]? ?\d{1,2}) (?:(?:vs?\.?|against) )?(?:(dc|ref|reflex) ?)?(\d{1,2})(?: (?:at )?(melee|point[ -]?blank|short|medium|long))?(?: (pistol|rifle|heavy))?$/;

/** Reads "+7 vs 16", "+7 vs 16 medium heavy" or, for a skill check, "+7 dc 15". */
export function odds(spec: string): Record<string, number> {
  const [, typed, versus, target, range, kind] =
    described.exec(loosely(spec).replace(/[−–—]/g, '-')) ??
    refuse(
      'bad-spec',
      `“${clipped(oneLine(spec), 30)}” is not a roll. Try “+7 vs 16”, “+7 vs 16 medium heavy” or “+7 dc 15”.`,
    );
  const bonus = Number(typed?.replace(' ', ''));
  if (versus === 'dc' && (range ?? kind)) refuse('bad-spec', 'A skill check has no range and no weapon.');
  if (versus === 'dc') return checkOdds(bonus, Number(target));
  const band = bandIds.find((each) => each === range) ?? 'point-blank';
  return attackOdds(bonus + rangePenalty(kind === 'heavy' ? 'heavy' : 'rifle', band), Number(target));
}
