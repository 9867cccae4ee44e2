import { expect, test } from 'vitest';
import { sees } from '../../engine/audience.ts';
import { readPack } from '../../packs/read.ts';
import { cloneWars } from '../../rulesets/clone-wars/ruleset.ts';
import { stageSetup } from '../../rulesets/clone-wars/stage.ts';
import { PaperTable } from '../../simulation/paper-table.ts';
import { stillOf } from '../../story/stage/still.ts';
import { packAdded } from '../pack-changes.ts';
import type { Event } from '../../engine/entry.ts';
import { fail } from '../../play/scripted.testkit.ts';

const picture = 'a'.repeat(64);
const snail = { body: 'snail', skin: '#123456' };
const packOf = (look: string) =>
  readPack(`name: Zoo\ngame: clone-wars\nlooks:\n  - name: Gus\n${look.replace(/^/gm, '    ')}\n`, [
    cloneWars,
  ]);

function table() {
  const paper = new PaperTable(cloneWars, { seed: 1, notation: () => fail('No dice are rolled here.') });
  const [ana, ben] = [paper.join('Ana'), paper.join('Ben')];
  paper.act(ana, paper.offers(ana).find(({ group }) => group === 'new-hero')?.intent);
  paper.record(paper.mc, [{ type: 'table.picture-added', picture, name: 'Drawing', secret: [] } as Event]);
  const mc = (intent: object) => paper.act(paper.mc, intent);
  const idOf = (name: string) =>
    stillOf(stageSetup, paper.view(paper.mc)).actors.find((actor) => actor.name === name)?.id;
  return {
    paper,
    ana,
    ben,
    mc,
    idOf,
    hero: Object.keys(paper.state.game.heroes)[0],
    add: (name: string, hidden = false) =>
      mc({ type: 'add-threat', name, rank: 'minor', nature: 'other', count: 1, hidden }),
    seen: (name: string) =>
      stillOf(stageSetup, paper.view(ana)).actors.find((actor) => actor.name === name)?.look,
    /** All that Ana is ever sent. */
    told: () =>
      JSON.stringify([
        paper.view(ana),
        paper.timeline.entries.flatMap(({ events }) =>
          events.filter((event) => sees(paper.viewer(ana), event)),
        ),
      ]),
  };
}

test.each([
  ['parts', snail, '#123456'],
  ['a picture', { picture }, picture],
])('a look made of %s is secret until its thing is revealed', (_, look, telltale) => {
  const { mc, add, idOf, seen, told } = table();
  mc({ type: 'set-look', name: 'Gus', look });
  add('Gus', true);
  add('Someone else');
  expect(told()).not.toContain(telltale);
  expect(told()).not.toMatch(/\bgus\b/i);
  mc({ type: 'reveal-threat', threat: idOf('Gus') });
  expect(seen('Gus')).toEqual(look);
  expect(told()).toContain(telltale);
});

test('a pack’s look waits for its thing too, and gives way to a pick', () => {
  const { paper, mc, add, seen, told } = table();
  paper.record(
    paper.mc,
    packAdded(cloneWars, paper.state.table, packOf("body: snail\nskin: '#123456'").pack!),
  );
  add('Someone else');
  expect(told()).not.toContain('#123456');
  add('Gus');
  expect(seen('Gus')).toEqual(snail);
  mc({ type: 'set-look', name: 'gus', look: { body: 'ghost' } });
  expect(seen('Gus')).toEqual({ body: 'ghost' });
  mc({ type: 'set-look', name: 'gus', look: null });
  expect(seen('Gus')).toEqual(snail);
});

test('a look outlasts a change of rank or side, and a picked one a change of name', () => {
  const { mc, add, idOf, seen } = table();
  add('Zorg');
  const [threat, usual] = [idOf('Zorg'), seen('Zorg')];
  mc({ type: 'correct-threat', threat, rank: 'npc' });
  expect(seen('Zorg')).toEqual(usual);
  mc({ type: 'set-look', name: 'Zorg', look: snail });
  mc({ type: 'correct-threat', threat, name: 'Fluffy' });
  expect(seen('Fluffy')).toEqual(snail);
});

test('a treasure’s look comes with the treasure', () => {
  const { paper, ana, mc, hero, told } = table();
  mc({ type: 'set-look', name: 'The prize', look: snail });
  expect(told()).not.toContain('#123456');
  mc({ type: 'correct-hero', hero, items: ['The prize'] });
  expect(stillOf(stageSetup, paper.view(ana)).treasures).toEqual([{ name: 'The prize', look: snail }]);
});

test('a player dresses only their own hero, and only in pictures that they were shown', () => {
  const { paper, ana, ben, mc, hero } = table();
  const dress = (seat: string, look: object) => () =>
    paper.act(seat, { type: 'set-look', character: hero, look });
  expect(dress(ben, snail)).toThrow(/player or the MC/);
  expect(() => paper.act(ana, { type: 'set-look', name: 'Gus', look: snail })).toThrow(/MC/);
  expect(dress(ana, { picture })).toThrow(/picture/);
  mc({ type: 'show-picture', picture });
  dress(ana, { picture })();
  expect(paper.view(ben).table.looks).toEqual({ [`hero:${hero}`]: { look: { picture } } });
});

test('a pack’s look is read as people type it', () => {
  expect(
    packOf('body: Dragon\nhat: Top Hat\nskin: Gray\nhair colour: FF8800\nextras: beard, bow tie').pack
      ?.content.looks,
  ).toEqual([
    {
      id: 'gus',
      name: 'Gus',
      body: 'dragon',
      hat: 'top-hat',
      skin: 'grey',
      hairColour: '#ff8800',
      extras: ['beard', 'bow-tie'],
    },
  ]);
});

test.each([
  ['body: dargon', /Did you mean “dragon”/],
  ['hat: crown', /“body” is missing/],
  ['body: dragon\nskin: puce', /“skin” must be like ff8800, or one of: red/],
  ['body: dragon\nskin: #ff8800', /A # starts a comment/],
])('a pack is told what is wrong with %j', (look, cause) => {
  expect(packOf(look).problems?.map(({ message }) => message)).toEqual([expect.stringMatching(cause)]);
});

test('an intent is told what a look needs', () => {
  expect(() => table().mc({ type: 'set-look', name: 'Gus', look: { body: 'dargon' } })).toThrow(
    /a body and parts/,
  );
});
