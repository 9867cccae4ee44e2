import { capital, listed, sentence } from '../engine/words.ts';
import { crowd, one } from './phrases.ts';
import type { Told } from './telling.ts';

const mostClauses = 4;

/** Gives each wording its turn, so that a chapter does not repeat itself. */
export class Variety {
  private readonly turns = new Map<string, number>();

  pick({ words = '', sort = '' }: Told): string {
    if (typeof words === 'string') return words;
    const turn = this.turns.get(sort) ?? 0;
    this.turns.set(sort, turn + 1);
    return words[turn % words.length] ?? '';
  }
}

/** A roll that was made again is forgotten, and one that worked gives way to what it led to. */
function worthSaying(told: readonly Told[]): Told[] {
  const said = told.filter((each, at) => {
    if (!each.words) return false;
    if (!each.attempt) return true;
    const later = told.slice(at + 1).filter(({ who }) => who === each.who);
    if (later.some(({ attempt }) => attempt)) return false;
    return !later.some(({ words, setback }) => words && !setback);
  });
  // Of two that matter alike the later is kept, since it says how things ended.
  const best = said.toReversed().sort((a, b) => b.worth - a.worth);
  return said.filter((each) => best.indexOf(each) < mostClauses);
}

interface Sentence {
  readonly subjects: string[];
  readonly clauses: { readonly words: string; readonly setback: boolean }[];
}

function spoken({ subjects, clauses }: Sentence): string {
  const predicate = clauses.map(({ words, setback }, at) => {
    if (at === 0) return words;
    const turned = setback && !clauses[at - 1]?.setback;
    return `, ${turned ? 'but ' : at === clauses.length - 1 ? 'and ' : ''}${words}`;
  });
  const agreed = subjects.length > 1 ? predicate.join('').replace(/^was\b/, 'were') : predicate.join('');
  return sentence(capital(`${listed(subjects)} ${agreed}`.trim())).replace(/(?<![.!?…])”$/, '”.');
}

/** What befell one subject shares a sentence, and so do subjects who fared alike. */
export function proseOf(told: readonly Told[], variety: Variety): string {
  const sentences: Sentence[] = [];
  let previous: Told | undefined;
  for (const each of worthSaying(gathered(told))) {
    const { setback = false } = each;
    const other = each.subject === previous?.subject && each.who !== previous?.who;
    const subject = other ? each.subject?.replace(/^an? /, 'another ') : each.subject;
    const last = sentences.at(-1);
    const alike = last?.clauses.length === 1 && String(previous?.words) === String(each.words);
    previous = each;
    if (last && alike) {
      if (subject && !last.subjects.includes(subject)) last.subjects.push(subject);
      continue;
    }
    const clause = { words: variety.pick(each), setback };
    const goesOn = last?.subjects.length === 1 && last.subjects[0] === subject && last.clauses.length < 3;
    if (goesOn && !/[.!?]$/.test(last.clauses.at(-1)?.words ?? '')) last.clauses.push(clause);
    else sentences.push({ subjects: subject ? [subject] : [], clauses: [clause] });
  }
  return sentences.map(spoken).join(' ');
}

/** Figures who came together, or met the same end at the same hands, are told of together. */
function gathered(told: readonly Told[]): Told[] {
  const fill = (each: Told, objects: readonly string[]): Told => {
    const named = objects.length > 1 ? crowd(objects.map((name) => ({ name }))) : one(objects[0] ?? '');
    const words = [each.words ?? ''].flat().map((wording) => wording.replace('{}', () => named));
    return { ...each, words };
  };
  return told.flatMap((each) => {
    if (each.newcomers) {
      const alike = told.filter(({ newcomers, words }) => newcomers && String(words) === String(each.words));
      return each === alike[0]
        ? { ...each, subject: crowd(alike.flatMap(({ newcomers = [] }) => newcomers)) }
        : [];
    }
    if (each.object === undefined) return each;
    const alike = told.filter(
      (other) =>
        other.object !== undefined && other.who === each.who && String(other.words) === String(each.words),
    );
    const objects = new Map(alike.map(({ whom, object = '' }) => [whom, object]));
    const worth = Math.max(...alike.map((other) => other.worth));
    return each === alike[0] ? fill({ ...each, worth }, [...objects.values()]) : [];
  });
}
