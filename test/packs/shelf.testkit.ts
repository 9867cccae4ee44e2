import type { Event } from '@cantina/shared/engine/entry.ts';
import type { ById } from '@cantina/shared/engine/records.ts';
import { problemText } from '@cantina/shared/packs/problems.ts';
import { readPack } from '@cantina/shared/packs/read.ts';
import { fail, ScriptedTable } from '@cantina/shared/play/scripted.testkit.ts';
import { readEntry } from '@cantina/shared/protocol/read-entry.ts';
import { rulesetFor, rulesets } from '@cantina/shared/rulesets/registry.ts';
import { EarlierPacks, versionsAt } from '@cantina/shared/table/earlier-packs.ts';
import { packChange, type HoldersChoice } from '@cantina/shared/table/pack-holders.ts';
import { packsAt, type TablePacks } from '@cantina/shared/table/packs.ts';
import { expect } from 'vitest';
import { textOf } from './shipped.ts';

export function sample(game: string): string {
  return textOf(`test/packs/samples/${game}.yaml`);
}

export function read(text: string, table?: TablePacks) {
  const reading = readPack(text, rulesets, table);
  return reading.pack ? reading : fail(reading.problems.map(problemText).join('\n'));
}

/** A table of any game, to which packs are added as the route adds them. */
export class Shelf extends ScriptedTable<any, Event> {
  constructor(game: string) {
    super(rulesetFor(game));
  }

  get earlier() {
    const packs = new EarlierPacks();
    for (const entry of this.log) packs.read(entry);
    return packs.all;
  }

  /** Gives who was updated and who was not, each as "Ana: Tracker". */
  add(text: string, choice?: HoldersChoice) {
    const { paper, state } = this;
    const versions = versionsAt(read(text, state.table).pack, packsAt(state.table), this.earlier);
    const context = {
      actor: paper.mc,
      random: () => 1,
      notation: () => fail('No dice.'),
      newId: () => paper.newId(),
    };
    const { events, updated, outdated } = packChange(paper.rules, state, versions, choice, context);
    if (events.length > 0) readEntry(paper.rules, paper.record(paper.mc, events).entry);
    expect(paper.rules.violations(this.state)).toEqual([]);
    for (const seat of Object.keys(this.state.table.seats)) paper.offers(seat);
    const words = (all: typeof updated) => all.map(({ name, things }) => `${name}: ${things.join(', ')}`);
    return { updated: words(updated), outdated: words(outdated) };
  }

  /** The lines of the newest entry that someone is told of. */
  told(who: string): string[] {
    return (
      this.seenBy(who)
        .feed.at(-1)
        ?.lines.map(({ text }) => text) ?? []
    );
  }

  /** Someone on the table, as the game keeps them. */
  one(name: string): any {
    return Object.values(this.named()).find((each) => each.name === name) ?? fail(`${name} is not here.`);
  }

  prompt(): never {
    return fail('No prompt is answered here.');
  }

  protected named(): ById<{ id: string; name: string }> {
    const { heroes, npcs, threats, figures, combatants, hidden } = this.state.game;
    const all = Object.entries<any>({ ...heroes, ...npcs, ...threats, ...figures, ...combatants, ...hidden });
    return Object.fromEntries(all.map(([id, each]) => [id, { ...each, name: each.name ?? each.block.name }]));
  }
}
