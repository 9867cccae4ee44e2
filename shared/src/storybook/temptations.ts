import type { Line } from '../engine/line.ts';
import type { Id } from '../engine/records.ts';
import type { Waiting } from '../table/ruleset.ts';
import type { ToldTemptation } from './chapter.ts';
import type { Told } from './telling.ts';

type Ending = ToldTemptation['ending'];

const answers: Record<Ending, readonly [string, ...string[]]> = {
  resisted: [
    'said no to the Dark Side',
    'stood firm, and would not listen',
    'turned away from the Dark Side',
  ],
  'gave-in': ['gave in to the Dark Side', 'listened, and gave in', 'could not resist'],
  faded: ['heard the voice fade away'],
  open: ['had yet to answer'],
};

/** The temptations of one session, read from the prompts that everyone can see. */
export class Temptations {
  private readonly all = new Map<Id, { hero: string; offer: string; ending: Ending }>();

  /** One entry: the prompts that were open before and after it, and its lines. */
  read(
    before: readonly Waiting[],
    after: readonly Waiting[],
    lines: readonly Line[],
    nameOf: (who: Id) => string,
  ): Told[] {
    const isIn = (list: readonly Waiting[], prompt: Id): boolean =>
      list.some((each) => each.prompt === prompt);
    return [...before, ...after].flatMap(({ prompt, character: who, temptation }): Told[] => {
      if (!temptation || isIn(before, prompt) === isIn(after, prompt)) return [];
      const subject = nameOf(who);
      const did = (kind: 'resist' | 'give-in'): boolean =>
        lines.some(({ beat }) => beat?.kind === kind && beat.who === who);
      const ending = isIn(after, prompt)
        ? 'open'
        : did('resist')
          ? 'resisted'
          : did('give-in')
            ? 'gave-in'
            : 'faded';
      this.all.set(prompt, { hero: subject, offer: temptation.text, ending });
      const quote = { by: 'The Dark Side', text: temptation.text };
      const told = { kind: 'temptation', title: `${subject} is tempted`, quote, who } as const;
      const worth = { open: 5, faded: 3, resisted: 8, 'gave-in': 8 }[ending];
      const words = ending === 'open' ? 'heard the call of the Dark Side' : answers[ending];
      // The call gives way to its answer, as a roll does to its result.
      return [
        { ...told, sort: ending, subject, words, worth, attempt: ending === 'open' ? 'again' : undefined },
      ];
    });
  }

  told(): ToldTemptation[] {
    return [...this.all.values()].map((each) => ({
      ...each,
      answer: `${each.hero} ${answers[each.ending][0].replace(' to the Dark Side', '')}.`,
    }));
  }
}
