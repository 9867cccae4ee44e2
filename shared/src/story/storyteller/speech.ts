import { pick } from '../../engine/chance.ts';
import type { Random } from '../../engine/dice.ts';
import type { Intent } from '../../engine/entry.ts';
import type { Id } from '../../engine/records.ts';
import { loosely } from '../../engine/words.ts';
import type { Conditional } from '../../table/adventure.ts';
import type { State } from '../../table/state.ts';
import type { Plot } from '../../table/storyteller/schemas.ts';
import { noPlot } from '../../table/storyteller/state.ts';

/** Who stands in for `{hero}`, `{foe}` and the like. */
export type Slots = Readonly<Record<string, string | undefined>>;

/** Short enough to keep for every line of an adventure. */
export function keyOf(text: string): string {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) >>> 0;
  return hash.toString(36);
}

export function filled(text: string, slots: Slots): string {
  return text.replace(/\{\s*(\w+)\s*\}/g, (slot, name: string) => {
    const key = name.toLowerCase();
    return (Object.hasOwn(slots, key) && slots[key]) || slot;
  });
}

/** One turn of the storyteller's, as it is put together: what it says and does, and what it notes for the next. */
export class Speech {
  plot: Plot;
  private readonly intents: Intent[] = [];
  private noted: Partial<Plot> = {};
  private heard: string[] = [];

  constructor(
    private readonly view: State,
    private readonly random: Random,
  ) {
    this.plot = view.story.plot ?? noPlot;
  }

  do(...intents: readonly Intent[]): this {
    this.intents.push(...intents);
    return this;
  }

  note(change: Partial<Plot>): this {
    if (change.heard) this.heard = [];
    this.noted = { ...this.noted, ...change };
    this.plot = { ...this.plot, ...change };
    return this;
  }

  flag(name: string | undefined, on = true): this {
    if (name === undefined) return this;
    const flag = keyOf(loosely(name));
    if (this.plot.flags.includes(flag) === on) return this;
    const others = this.plot.flags.filter((each) => each !== flag);
    // The oldest are forgotten, so that years of play cannot fill the list.
    return this.note({ flags: on ? [...others.slice(-400), flag] : others });
  }

  holds(conditions: Conditional): boolean {
    const isSet = (name: string): boolean => this.plot.flags.includes(keyOf(loosely(name)));
    return (!conditions.if || isSet(conditions.if)) && !(conditions.unless && isSet(conditions.unless));
  }

  isFresh(text: string): boolean {
    return !this.plot.heard.includes(keyOf(text)) && !this.heard.includes(keyOf(text));
  }

  spend(text: string): this {
    this.heard.push(keyOf(text));
    return this;
  }

  /** One of these that has not been heard, which now has. With none left, silence is better than a repeat. */
  draw(...lines: readonly (string | undefined)[]): string | undefined {
    const line = pick(
      this.random,
      lines.filter((each) => each && this.isFresh(each)),
    );
    if (line) this.spend(line);
    return line;
  }

  /** With `who`, it is what came of that hero's go. */
  tell(parts: readonly (string | undefined)[], slots: Slots = {}, who?: Id): this {
    const text = filled(parts.filter(Boolean).join(' '), slots);
    return text ? this.do({ type: 'tell', text, ...(who && { who }) }) : this;
  }

  /** Everyone taps this before anything takes the words off their screens. */
  waitForReaders(label = 'Go on', icon = 'next'): this {
    return this.do({ type: 'ask-table', kind: 'listen', options: [{ label, icon }] });
  }

  /** For a turn that leaves the open ask standing. */
  aside(): Intent[] {
    const changed = Object.keys(this.noted).length + this.heard.length > 0;
    return [
      ...this.intents,
      ...(changed ? [{ type: 'note-plot', plot: this.noted, heard: this.heard }] : []),
    ];
  }

  /** For a turn that has dealt with the open ask. */
  onward(): Intent[] {
    const replaced = this.intents.some(({ type }) => type === 'ask-table');
    return [...(this.view.story.ask && !replaced ? [{ type: 'withdraw-ask' }] : []), ...this.aside()];
  }
}
