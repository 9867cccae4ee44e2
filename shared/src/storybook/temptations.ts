import type { Line } from '../engine/line.ts';
import type { Id } from '../engine/records.ts';
import type { Waiting } from '../table/ruleset.ts';
import type { ToldTemptation } from './chapter.ts';
import type { Told } from './telling.ts';

type Ending = ToldTemptation['ending'];

const answers: Record<Ending, readonly [string, ...string[]]> = {
  resisted: ['said no', 'stood firm, and would not listen', 'turned away from the Dark Side'],
  'gave-in': ['gave in', 'listened, and gave in', 'could not resist'],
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
      if (ending === 'open')
        return [{ ...told, sort: 'temptation', words: `The Dark Side called to ${subject}.`, worth: 5 }];
      return [{ ...told, sort: ending, subject, words: answers[ending], worth: ending === 'faded' ? 3 : 8 }];
    });
  }

  told(): ToldTemptation[] {
    return [...this.all.values()].map((each) => ({
      ...each,
      answer: `${each.hero} ${answers[each.ending][0]}.`,
    }));
  }
}
