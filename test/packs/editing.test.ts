import { limits } from '@cantina/shared/engine/limits.ts';
import { inWords } from '@cantina/shared/engine/words.ts';
import { kindsOf } from '@cantina/shared/packs/check.ts';
import { differences } from '@cantina/shared/packs/differences.ts';
import { formFor, oneOf, type Control } from '@cantina/shared/packs/form.ts';
import { readPack } from '@cantina/shared/packs/read.ts';
import { fileText, storedPackText } from '@cantina/shared/packs/write-stored.ts';
import { rulesets } from '@cantina/shared/rulesets/registry.ts';
import { packsAt } from '@cantina/shared/table/packs.ts';
import { describe, expect, test } from 'vitest';
import { listsOf, pagesOf, withPutBack } from '../../client/src/packs/pages.ts';
import { read, sample, Shelf } from './shelf.testkit.ts';
import { shippedFiles, textOf } from './shipped.ts';

const wookiee = textOf('test/fixtures/packs/wookiee.yaml');
const files = [
  ...shippedFiles,
  'test/fixtures/packs/wookiee.yaml',
  ...rulesets.map(({ id }) => `test/packs/samples/${id}.yaml`),
];

describe.each(files)('%s', (file) => {
  const { pack, rules } = read(textOf(file));

  test('downloads as a file that reads the same', () => {
    expect(read(storedPackText(rules, pack)).pack).toEqual(pack);
  });

  test('opens in the form, and is saved the same', () => {
    const { content: _, ...cover } = pack;
    const lists = listsOf(JSON.parse(JSON.stringify(pagesOf(rules, pack))), Object.keys(kindsOf(rules)));
    expect(read(fileText(rules, { ...cover, game: rules.id, ...lists })).pack).toEqual(pack);
  });
});

describe('an edit', () => {
  const { pack, rules } = read(sample('clone-wars'));
  const saved = (edit: (pages: any[]) => unknown) => {
    const pages = structuredClone(pagesOf(rules, pack));
    edit(pages);
    return read(
      fileText(rules, { name: pack.name, game: rules.id, ...listsOf(pages, Object.keys(kindsOf(rules))) }),
    ).pack.content;
  };

  test('rewrites the words that followed from a move’s effects', () => {
    const { moves } = saved((pages) => (pages[1].data.effects[0].value = 2));
    expect(moves?.[0]).toMatchObject({ text: expect.stringContaining('+2') });
  });

  test('points out words of one’s own that still give the old number', () => {
    const [before, after] = [read(wookiee), read(wookiee.replace('value: +1', 'value: +2'))];
    expect(differences(rules, before.pack, after.pack)).toEqual({
      lost: [],
      added: [],
      changed: ['the move “Tracker”'],
      doubts: ['“Tracker” now gives +2, but its words still say +1.'],
    });
  });

  test('keeps a renamed move the same move, even when a new one takes its old name', () => {
    const { moves, playbooks } = saved((pages) => {
      pages[1].data.name = 'Bog Sense';
      pages.push({ tag: '\0new', kind: 'moves', data: { name: 'Mud Sense', text: 'Squelch.' } });
      pages[0].data.moves.push('\0new');
    });
    expect(moves).toMatchObject([{ id: 'mud-sense', name: 'Bog Sense' }, {}, {}, { id: 'mud-sense-2' }]);
    expect(playbooks?.[0]).toMatchObject({
      fixedMoves: ['mud-sense'],
      moves: expect.arrayContaining(['mud-sense-2']),
    });
  });

  test('takes a deleted move off its playbook', () => {
    expect(saved((pages) => pages.splice(1, 1)).playbooks?.[0]).toMatchObject({ fixedMoves: [] });
  });

  test('puts back what a bin took, around what was written since', () => {
    const since = { title: 'New', scenes: [{ cues: ['a', 'c', 'd'] }] };
    expect(withPutBack(since, ['scenes', 0, 'cues', 1], 'b')).toEqual({
      title: 'New',
      scenes: [{ cues: ['a', 'b', 'c', 'd'] }],
    });
  });
});

test('a pack near the size limit still downloads as a file that can be added', () => {
  const scenes = Array.from({ length: 20 }, (_, at) => ({ title: `Scene ${at}`, read: 'La.\n'.repeat(450) }));
  const adventures = [1, 2, 3, 4].map((at) => ({ title: `Song ${at}`, scenes }));
  const { pack, rules } = read(JSON.stringify({ name: 'Songs', game: 'saga', adventures }));
  const text = storedPackText(rules, pack);
  expect(text.length).toBeLessThanOrEqual(limits.packBytes);
  expect(read(text).pack).toEqual(pack);
});

describe('names', () => {
  const named = (name: string, threat = 'Drake') =>
    `{ name: ${name}, game: clone-wars, threats: [{ name: ${threat}, rank: major }] }`;
  const shelfOf = (...texts: string[]) => {
    const shelf = new Shelf('clone-wars');
    for (const text of texts) shelf.add(text);
    return packsAt(shelf.state.table).filter(({ id }) => id !== 'the-senator');
  };

  test.each([
    ['Dragons 🦖', 'Dragons 🐉'],
    ['Dragons', 'Dragons 🐉'],
    ['Dragons 👍🏻', 'Dragons 👍🏿'],
    [`${'Long '.repeat(11)}one`, `${'Long '.repeat(11)}two`],
  ])('“%s” and “%s” are two packs, and each is updated by its own name', (one, other) => {
    const packs = shelfOf(named(one), named(other), named(one, 'First'), named(other, 'Second'));
    expect(packs).toMatchObject([
      { name: one, content: { threats: [{ name: 'First' }] } },
      { name: other, content: { threats: [{ name: 'Second' }] } },
    ]);
    for (const pack of packs) expect(read(storedPackText(rulesets[0]!, pack, pack.id)).pack).toEqual(pack);
  });

  test('a pack keeps the id that the first release gave it, however its name is typed', () => {
    expect(shelfOf(named('Dragons 🦖'), named('"  drágons 🦖!"', 'Wyrm'))).toMatchObject([
      { id: 'dragons', content: { threats: [{ name: 'Wyrm' }] } },
    ]);
  });

  test('a clash names what the other pack has', () => {
    const shelf = new Shelf('clone-wars');
    shelf.add(wookiee);
    const { problems } = readPack(
      wookiee.replace('Wookiee Bounty Hunter', 'Other'),
      rulesets,
      shelf.state.table,
    );
    expect(problems?.[0]?.message).toContain('has the playbook “Bounty Hunter” already');
  });
});

describe('earlier versions', () => {
  const version = (name: string, count: number) =>
    `{ name: ${name}, game: clone-wars, moves: [{ name: ${name} move, text: Hi }], threats: [{ name: Drake, rank: major, count: ${count} }] }`;

  test('are whole, though only one half changed, and leave out what is on the table', () => {
    const shelf = new Shelf('clone-wars');
    for (const count of [1, 2, 3, 2]) shelf.add(version('Ours', count));
    expect(shelf.earlier.map(({ pack }) => pack)).toEqual(
      [3, 1].map((count) => read(version('Ours', count)).pack),
    );
    shelf.mc({ type: 'remove-pack', pack: 'ours' });
    expect(shelf.earlier[0]).toMatchObject({ how: 'removed', pack: read(version('Ours', 2)).pack });
  });

  test('keep a removed pack however much the others are edited', () => {
    const shelf = new Shelf('clone-wars');
    shelf.mc({ type: 'remove-pack', pack: 'the-senator' });
    for (const name of 'ABCDE') for (let count = 1; count < 14; count++) shelf.add(version(name, count));
    expect(shelf.earlier).toHaveLength(limits.earlierPacks);
    expect(shelf.earlier.at(-1)?.pack.name).toBe('The Senator');
  });
});

describe.each(rulesets)('the forms of $name', (rules) => {
  /** Fields whose own name is the very word that a player would use. Any other needs a label. */
  const plain =
    `name scores agility charisma fighting technical force bonds cool hard charm sharp weird choices side look
    armour guns gear skills result bonuses powers weapons size shields toughness pace parry initiative constitution attacks bonus
    heavyArmour title scenes backdrop mood weather villains move whispered foe foes ambush`.split(/\s+/);
  const shortWords =
    'a an as at by do go in it no of on or to up all and end far for gun ice jet may not off out own run sit the use war who you day fog big its ask aid new pay bad'.split(
      ' ',
    );

  function rawIn(asks: Control | undefined, path: string): string[] {
    const unworded = ({ id, name }: { id: string; name: string }) =>
      name === inWords(id) &&
      id.split('-').some((word) => /^[a-z]{1,3}$/.test(word) && !shortWords.includes(word))
        ? `${path}=${id}`
        : [];
    switch (asks?.control) {
      case 'list':
        return rawIn(asks.of, path);
      case 'one':
        return asks.choices.flatMap(unworded);
      case 'variant':
        return asks.members.flatMap((member) =>
          [
            unworded(member),
            rawIn({ control: 'record', fields: member.fields }, `${path}.${member.id}`),
          ].flat(),
        );
      case 'record':
        return asks.fields.flatMap(({ key, label, asks }) => [
          ...(label === inWords(key) && !plain.includes(key) ? [`${path}.${key}`] : []),
          ...rawIn(asks, `${path}.${key}`),
        ]);
      default:
        return [];
    }
  }

  test('show no raw name of a field or an option', () => {
    // A look is made with the picker.
    const kinds = Object.keys(kindsOf(rules)).filter((kind) => kind !== 'looks');
    expect(kinds.filter((kind) => !formFor(rules, kind))).toEqual([]);
    expect(
      kinds.flatMap((kind) => rawIn(formFor(rules, kind), kind)),
      'give each a label in its game’s pack labels',
    ).toEqual([]);
  });
});

test('a kind takes the article that its sound needs', () => {
  expect(['move', 'edge or hindrance', 'MC move', 'inducement'].map(oneOf)).toEqual([
    'a move',
    'an edge or hindrance',
    'an MC move',
    'an inducement',
  ]);
});
