import type { Hero } from '@cantina/shared/rulesets/the-child/game.ts';
import { inventName } from '@cantina/shared/rulesets/the-child/names.ts';
import type { Build, Playbook } from '@cantina/shared/rulesets/the-child/playbooks.ts';
import { statIds, type Scores } from '@cantina/shared/rulesets/the-child/terms.ts';
import { casualRandom } from '../../ui/random.ts';

export type Draft = { -readonly [Field in keyof Build]: Build[Field] };

export function firstLook({ looks }: Playbook): string[] {
  return looks.map(({ options }) => options[0] ?? '');
}

export function nameFor(playbook: string): string {
  return inventName(casualRandom, playbook);
}

/** The MC may have corrected a hero's scores into a set that nobody could pick. */
function isLegal({ scores: sets, dealt }: Playbook, scores: Scores): boolean {
  const written = (set: Scores): string => {
    const numbers = statIds.map((stat) => set[stat]);
    return (dealt ? numbers.sort() : numbers).join();
  };
  return sets.some((set) => written(set) === written(scores));
}

/** Every step starts with a legal answer, so that "Next" always works. */
export function draftOf(id: string, playbook: Playbook, old?: Hero): Draft {
  const same = old?.playbook === id ? old : undefined;
  const kept = same?.moves.filter((move) => playbook.moves.includes(move)) ?? [];
  const [maturing = playbook.maturing[0]] = same?.maturing ?? [];
  const goal = same?.goal ?? playbook.goals[0];
  return {
    playbook: id,
    name: old?.name ?? nameFor(id),
    look: same ? [...same.look] : firstLook(playbook),
    scores: { ...(same && isLegal(playbook, same.scores) ? same.scores : playbook.scores[0]) },
    moves: [...new Set([...kept, ...playbook.moves])].slice(0, playbook.picks),
    ...(playbook.goals.length > 0 && maturing && goal && { maturing, goal }),
  };
}
