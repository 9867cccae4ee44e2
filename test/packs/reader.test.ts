import { limits } from '@cantina/shared/engine/limits.ts';
import { decodePack, readPack } from '@cantina/shared/packs/read.ts';
import { idFrom } from '@cantina/shared/packs/spelling.ts';
import { yamlOf } from '@cantina/shared/packs/write.ts';
import { fileText } from '@cantina/shared/packs/write-stored.ts';
import { rulesetFor, rulesets } from '@cantina/shared/rulesets/registry.ts';
import { describe, expect, test } from 'vitest';
import { textOf } from './shipped.ts';

const wookiee = textOf('test/fixtures/packs/wookiee.yaml');
const read = (file: string | Buffer) =>
  readPack(
    decodePack(Buffer.from(file), (encoding) => new TextDecoder(encoding)),
    rulesets,
  );
const pack = read(wookiee).pack!;

function changed(from: string | RegExp, to: string): string {
  const text = wookiee.replace(from, to);
  if (text === wookiee) throw new Error(`The sample has no ${from}.`);
  return text;
}

const lineOf = (text: string) => wookiee.slice(0, wookiee.indexOf(text)).split('\n').length;
const small = { name: 'Small', game: 'clone-wars', threats: [{ name: 'Imp', rank: 'minion', count: 3 }] };
const head = 'name: Big\ngame: clone-wars\n';

test('names become ids, and blanks are filled in', () => {
  expect(pack.id).toBe('wookiee-bounty-hunter');
  expect(pack.content.playbooks).toMatchObject([
    { id: 'bounty-hunter', scores: { agility: 1, charisma: -1 }, moves: ['tracker', 'heavy'] },
  ]);
  expect(pack.content.moves?.[0]).toMatchObject({
    text: 'Roll Fighting to Negotiate, unless it is aimed at a droid.',
    effects: [{ kind: 'may-roll', ability: 'fighting', for: 'negotiate', notOn: ['droid'] }],
  });
});

test.each<[string, string | Buffer]>([
  ['a byte order mark', `\ufeff${wookiee}`],
  ['CRLF', changed(/\n/g, '\r\n')],
  ['CR alone', changed(/\n/g, '\r')],
  ['UTF-16 LE', Buffer.from(`\ufeff${wookiee}`, 'utf16le')],
  ['UTF-16 BE without a mark', Buffer.from(wookiee, 'utf16le').swap16()],
  ['comments', changed(/\n/g, ' # why\n# and how\n')],
  ['document markers', `---\n${wookiee}...\n---\n`],
  ['a code fence from a web page', `\n\`\`\`yaml\n${wookiee}\`\`\`\n`],
  ['no-break spaces', changed(/ /g, '\u00a0')],
  ['keys in capitals', wookiee.replace(/\w+:/g, (key) => key.toUpperCase())],
  ['spaces in a key', changed('fixedMoves', 'Fixed moves')],
  ['an underscore in a key', changed('mcMoves', 'mc_moves')],
  ['the game’s name', changed('clone-wars', 'Clone Wars for Kids')],
  ['spaces for hyphens', changed('may-roll', 'May Roll')],
  ['an id for a name', changed('Read a Person, value', 'read, value')],
  ['a reference in another case', changed('[Mighty Roar]', '[MIGHTY-ROAR]')],
  ['a quoted number', changed('+1', '"+1"')],
  ['a number without its plus', changed(/: \+/g, ': ')],
  ['a Unicode minus', changed('-1', '−1')],
  ['an en dash for a minus', changed('-1', '–1')],
  ['dice in capitals', changed('1d6+2', '1D6 + 2')],
  ['one thing for a list', changed('[Mighty Roar]', 'Mighty Roar')],
  ['commas without brackets', changed('[Tracker, Heavy]', 'Tracker, Heavy')],
  ['a bond as a bare sentence', changed('text: I owe my life to ___', 'I owe my life to _____')],
  ['a cue as a bare word', changed('{ kind: the-end }', 'The End')],
  ['a field left blank', changed('picks: 1', 'picks: 1\n    nature:')],
  [
    'a merged alias',
    changed('{ name: Net Droids,', '{ <<: &net { name: Net Droids },').replace(
      'threat, name: Net Droids',
      'threat, <<: *net',
    ),
  ],
])('a pack reads alike with %s', (_, file) => {
  expect(read(file)).toMatchObject({ pack });
});

test.each([
  ['on one line', JSON.stringify(small)],
  ['indented with tabs', JSON.stringify(small, null, '\t')],
  ['with a comment and a last comma', `// Ours\n${JSON.stringify(small, null, 2).replace(': 3', ': 3,')}`],
])('JSON %s reads as YAML does', (_, json) => {
  expect(read(json).pack).toEqual(read(yamlOf(small)).pack ?? 'a pack');
});

test.each(['007', 'No', 'null', '1e3', 'R2: the "best" #1', '- *Ω*', 'ウーキー'])(
  'a form can name a threat %s',
  (name) => {
    const { pack } = read(
      fileText(rulesetFor(small.game), {
        ...small,
        about: '',
        threats: [{ name, rank: 'npc', count: undefined }],
      }),
    );
    expect(pack?.content.threats).toMatchObject([{ name, count: 1 }]);
  },
);

test.each(['ウーキー', 'Вуки', '4-LOM', 'constructor', `Ω ${'long '.repeat(20)}`])(
  'the id of %s is its own id',
  (name) => {
    expect(idFrom(name)).toMatch(/^(?!constructor$)[a-z][a-z0-9-]{0,63}$/);
    expect(idFrom(idFrom(name))).toBe(idFrom(name));
    expect(idFrom(`${name}ы`)).not.toBe(idFrom(name));
  },
);

describe('a problem is told once, with its line and cause', () => {
  test.each([
    ['blurb:', 'blrub:', /no field called “blrub” here. Did you mean “blurb”\?/],
    ['ability: Fighting', 'ability: Figthing', /“ability” cannot be “Figthing”. Did you mean “Fighting”\?/],
    ['kind: bonus', 'kind: bonsu', /Did you mean “bonus”\?/],
    ['kind: bonus', 'kind: teleport', /Use one of: may-roll, bonus/],
    ['[Tracker, Heavy]', '[Traker, Heavy]', /Item 1 of “moves” cannot be “Traker”. Did you mean “Tracker”\?/],
    ['move: Spring a trap', 'move: Spring a tarp', /Did you mean “Spring a trap”\?/],
    ['game: clone-wars', 'game: clown wars', /not played here. Did you mean “clone-wars”\?/],
    ['rank: minion, ', '', /“rank” is missing/],
    ['value: +1', 'value: lots', /must be a whole number, not “lots”/],
    ['value: +1', 'value: 1.5', /must be a whole number/],
    ['agility: +1', 'agility: +7', /“agility” can be at most 3/],
    ['picks: 1', 'picks: 3', /lists only 2/],
    ['1d6+2', 'a few', /dice such as 2d6/],
    ['to ___', 'to Chewie', /needs one ___/],
    ['notOn: [Droid]', 'onlyResult: sneak', /result of a different move/],
    ['- name: Bounty Hunter', '- name: Clone Trooper', /The game already has the playbook “Clone Trooper”/],
    ['picks: 1', 'Blurb: Again', /“Blurb” is here twice. It is also on line 6/],
    ['    picks', '\tpicks', /indented with a tab/],
    ['Big, hairy', 'Motto: hairy', /colon/],
    ['Big, hairy', '*Big* hairy', /quotes/],
    ['Big, hairy', 'The #1 hairy', /starts a comment/],
    ['Big, hairy', '!Big hairy', /quotes/],
    ['{ kind: the-end }', '{ kind: action, label: Go, intent: { type: set-alarm } }', /“raised” is missing/],
  ])('%s as %s', (from, to, cause) => {
    expect(read(changed(from, to)).problems).toMatchObject([
      { line: lineOf(from), message: expect.stringMatching(cause) },
    ]);
  });

  test('all of them together, in the order of the file', () => {
    const text = changed('Heavy]', 'Hevy]').replace('size: 4', 'size: 40').replace('    soft:', '    sfot:');
    expect(read(text).problems).toMatchObject([
      { line: lineOf('Heavy]'), path: 'playbooks.0.moves.1', near: 'Heavy' },
      { line: lineOf('soft:'), near: 'soft' },
      { line: lineOf('size: 4'), path: 'adventures.0.scenes.0.cues.1.size' },
    ]);
  });
});

const laughs = Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`).join(
  '\n',
);

test.each<[string, string | Buffer, RegExp]>([
  ['nothing', '# soon\n', /file is empty/],
  ['no content', head, /pack is empty/],
  ['no game', 'name: Big\nthreats: { name: Imp, rank: npc }', /must say its game/],
  ['two packs', `${wookiee}---\n${wookiee}`, /one pack/],
  ['Latin-1', Buffer.from(changed('Grralla', 'Mémé'), 'latin1'), /UTF-8/],
  ['too many bytes', `${wookiee}#${'x'.repeat(limits.packBytes)}`, /at most 256 kB/],
  ['too many values', `${head}moves: [${'1,'.repeat(limits.packValues)}]`, /at most 20000 values/],
  [
    'too many things',
    `${head}threats:\n${Array.from({ length: 101 }, (_, n) => `- {name: T${n}, rank: npc}\n`).join('')}`,
    /at most 100/,
  ],
  ['deep lists', `${head}moves: ${'['.repeat(13)}x${']'.repeat(13)}`, /nested too deeply/],
  ['endless brackets', '['.repeat(200_000), /nested too deeply/],
  ['endless line ends', '\r'.repeat(200_000), /file is empty/],
  ['endless closing brackets', ']'.repeat(200_000), /never opened/],
  ['endless colons', 'a: '.repeat(80_000), /nested too deeply/],
  ['endless commas', changed('[Droid]', `"${'sith,'.repeat(40_000)}sith"`), /can hold at most 4/],
  ['endless dashes', '- '.repeat(100_000), /nested too deeply/],
  ['aliases that multiply', `${head}a0: &a0 ha\n${laughs}`, /counting each \*alias in full/],
  [
    'a long text repeated by alias',
    `${head}a: &a ${'x'.repeat(9000)}\nb: [${'*a,'.repeat(40)}]`,
    /alias in full/,
  ],
  ['an alias inside itself', `${head}moves: &m [*m]`, /nested too deeply/],
])('a file of %s is refused', (_, file, cause) => {
  expect(read(file).problems).toMatchObject([{ message: expect.stringMatching(cause) }]);
});

test('a flood of problems is cut short, and says so', () => {
  const { problems = [] } = read(
    `${wookiee}${Array.from({ length: 130 }, (_, n) => `field${n}: 1\n`).join('')}`,
  );
  expect(problems).toHaveLength(limits.packProblems + 1);
  expect(problems.at(-1)?.message).toMatch(/30 more problems/);
});

test.each(rulesets)('$name takes an adventure', ({ id }) => {
  const scenes = [{ title: 'Camp', read: 'Night falls.', cues: [{ kind: 'countdown', name: 'Dawn' }] }];
  const { pack } = read(yamlOf({ name: 'Night', game: id, adventures: [{ title: 'Night', scenes }] }));
  const cue = { kind: 'clock', label: 'Dawn', intent: { type: 'add-clock', name: 'Dawn', size: 4 } };
  expect(pack?.content.adventures).toMatchObject([{ id: 'night', scenes: [{ id: 'camp', cues: [cue] }] }]);
});
