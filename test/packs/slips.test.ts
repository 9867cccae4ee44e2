import { readPack } from '@cantina/shared/packs/read.ts';
import { nearest } from '@cantina/shared/packs/spelling.ts';
import { rulesets } from '@cantina/shared/rulesets/registry.ts';
import { expect, test } from 'vitest';

const pack = `name: Ice Caves
game: clone-wars
about: |
  Warning:cold, and "very [dark
  -Bring a coat
mcMoves:
  - name: Slip
    soft: "Careful: it shines,
      and it is steep."
    hard: Whee! Down you go.
  - name: Drip
    soft: Plip.
    hard: 'Splash: it is cold.'
threats:
  - name: Snow Moths
    rank: minion
    count: 5
  - { name: Icicle, rank: minor }
  - name: Old Tusk
    rank: major
playbooks:
  - name: Skater
    scores: {
      agility: +2,
      fighting: 0, charisma: 1, technical: -1
    }
    moves: [Heavy, Mind Trick]
    picks: 1
`;

const lineOf = (text: string, within = pack) => within.slice(0, within.indexOf(text)).split('\n').length;
const problemsIn = (text: string) => readPack(text, rulesets).problems;

test('the sample is good', () => {
  expect(problemsIn(pack)).toBeUndefined();
});

test.each([
  ['soft: Plip.', 'soft: "Plip: plop.', /quote mark " on this line is never closed/],
  ['name: Slip', 'name: "Slip', /never closed/],
  ['name: Slip', 'name: "Slip”', /straight "/],
  ['name: Ice Caves', "name: 'Ice Caves", /quote mark ' on this line/],
  ["'Splash: it is cold.'", "'Splash: it is cold.", /never closed/],
  ["'Splash: it is cold.'", "'Splash: it's cold.'", /goes on after its closing '/],
  ['Whee! Down', '"Whee!" Down', /goes on after its closing "/],
  ['name: Icicle', 'name: "Icicle', /never closed/],
  ['Mind Trick]', 'Mind Trick', /The \[ on this line is never closed. Add a \]/],
  ['Mind Trick]', 'Mind Trick}', /The \[ on this line is never closed/],
  ['rank: minor }', 'rank: minor', /The \{ on this line is never closed. Add a \}/],
  [
    '{\n      agility: +2,\n      fighting: 0, charisma: 1, technical: -1\n    }',
    '{\n      agility: +2',
    /The \{ on this line/,
  ],
  ['Plip.', '[Quietly] Plip.', /follows the closing bracket/],
  ['rank: major', 'rank:major', /space after the colon, as in “rank: major”/],
  ['rank: minion', 'rank:minion', /“rank: minion”/],
  ['rank: minor', 'rank:minor', /“rank: minor”/],
  ['picks: 1', 'picks:1', /“picks: 1”/],
  ['moves: [Heavy', 'moves:[Heavy', /space after the colon/],
  ['name: Old Tusk', 'name:Old Tusk', /“name: Old Tusk”/],
  ['name: Ice Caves', 'name:Ice Caves', /“name: Ice Caves”/],
  ['game: clone-wars', 'game:clone-wars', /“game: clone-wars”/],
  ['- name: Snow Moths', '-name: Snow Moths', /space after the dash, as in “- name: Snow Moths”/],
  ['- name: Old Tusk', '-name: Old Tusk', /space after the dash/],
  ['- { name: Icicle', '-{ name: Icicle', /space after the dash/],
  ['- name: Old Tusk', '– name: Old Tusk', /plain dash/],
  ['- name: Drip', '• name: Drip', /plain dash/],
  ['rank: minion', 'rank minion', /needs a colon/],
  ['rank: major', 'rank = major', /needs a colon/],
  ['threats:', 'threats', /needs a colon/],
  ['    rank: minion', '      rank: minion', /indented too far/],
  ['    count: 5', '   count: 5', /same column/],
  ['Icicle, rank', 'Icicle rank', /comma/],
])('%j typed as %j is told once, on its own line', (from, to, cause) => {
  for (const end of ['\n', '\r\n'])
    expect(problemsIn(pack.replace(from, to).replaceAll('\n', end))).toMatchObject([
      { line: lineOf(from), message: expect.stringMatching(cause) },
    ]);
});

test('several slips are all told', () => {
  const text = pack
    .replace('Plip.', '"Plip.')
    .replace('rank: major', 'rank:major')
    .replace('Trick]', 'Trick');
  expect(problemsIn(text)?.map(({ line }) => line)).toEqual(
    ['Plip', 'rank: major', 'Trick'].map((each) => lineOf(each)),
  );
});

test('an open quote in JSON is told on its line', () => {
  const json = JSON.stringify(
    { name: 'Ice', game: 'clone-wars', threats: [{ name: 'Moth', rank: 'npc' }] },
    null,
    2,
  );
  expect(problemsIn(json.replace('Moth"', 'Moth'))).toMatchObject([
    { line: lineOf('Moth', json), message: expect.stringMatching(/never closed/) },
  ]);
});

test.each([
  ['sfot', 'soft'],
  ['hrad', 'hard'],
  ['Minoin', 'minion'],
  ['moderat', 'moderate'],
  ['banana', undefined],
])('%s suggests %s', (typed, meant) => {
  expect(nearest(typed, ['name', 'soft', 'hard', 'minor', 'minion', 'moderate'])).toBe(meant);
});
