import { rollNotation } from '@cantina/server/dice.ts';
import type { Intent } from '@cantina/shared/engine/entry.ts';
import { Refusal } from '@cantina/shared/engine/refusal.ts';
import { seededRandom } from '@cantina/shared/engine/seeded.ts';
import { rulesets } from '@cantina/shared/rulesets/registry.ts';
import { Chronicle } from '@cantina/shared/story/book/chronicle.ts';
import { decide } from '@cantina/shared/table/decide.ts';
import { evolve, view } from '@cantina/shared/table/fold.ts';
import { tableIntent } from '@cantina/shared/table/intents.ts';
import { offers } from '@cantina/shared/table/offers.ts';
import type { Ruleset } from '@cantina/shared/table/ruleset.ts';
import { mcOf, presentSeats, viewerOf, type State } from '@cantina/shared/table/state.ts';
import { expect, test } from 'vitest';
import { scriptedGames } from '../simulation/cases/all.testkit.ts';
import { longGame } from '../simulation/corpus.testkit.ts';

const picture = 'a'.repeat(64);

/** A picture on show, with a face and a stroke of the owner's on it. It is waiting too, which no real one could be. */
const sketched = (seat: string) => [
  { type: 'table.picture-added', picture, name: 'Map' },
  { type: 'table.picture-shown', picture },
  { type: 'table.picture-handed-in', picture, name: 'Map', seat },
  { type: 'table.sketch-drawn', stroke: { id: 'stroke', sheet: picture, seat } },
  { type: 'table.sketch-face-placed', sheet: picture, face: 'face', at: { x: 1, y: 1 } },
];

const card = { id: 'cook', kind: 'person', name: 'The cook', line: '' };

const asked = {
  type: 'story.asked',
  ask: { id: 'ask', kind: 'listen', question: '', options: [{ label: 'Go on', icon: 'next' }] },
};

const written = [
  { type: 'table.card-written', card },
  { type: 'table.card-written', card, secret: [] },
  { type: 'table.panel-added', session: 1, panel: 'deed-more', text: 'Meanwhile' },
  { type: 'table.adventure-written', cover: { id: 'heist', version: 1 } },
  ...['fork', 'lake', 'spare'].map((id, at) => ({
    type: 'table.scene-written',
    adventure: 'heist',
    at,
    scene: { id },
  })),
  { type: 'table.writing-deleted', deleted: 'binned', adventure: 'heist', scene: 'spare', dropped: [] },
];

/** For the intents that no offer carries. Each is aimed at the owner's seat. */
const unoffered = (seat: string): Intent[] => [
  { type: 'rename-seat', seat, name: 'Renamed' },
  { type: 'set-call', link: 'meet.example.com/ours' },
  { type: 'rename-table', name: 'Renamed' },
  { type: 'remove-seat', seat },
  { type: 'hand-over', seat },
  { type: 'show-picture', picture: null },
  { type: 'keep-picture', picture },
  { type: 'delete-picture', picture },
  { type: 'set-backdrop', picture },
  { type: 'show-sheet' },
  { type: 'sketch', sheet: picture, colour: 'red', nib: 'thin', points: [1, 2] },
  { type: 'erase-strokes', strokes: ['stroke'] },
  { type: 'place-face', sheet: picture, face: 'face', at: null },
  { type: 'wipe-sheet', sheet: picture },
  { type: 'set-look', name: 'Blobby', look: { body: 'blob' } },
  { type: 'together', intents: [{ type: 'set-scene', title: 'Elsewhere' }] },
  { type: 'write-adventure', adventure: 'sequel', title: 'The sequel' },
  { type: 'write-scene', adventure: 'heist', scene: 'extra', title: 'One more' },
  { type: 'move-scene', adventure: 'heist', scene: 'fork', to: 1 },
  { type: 'delete-scene', adventure: 'heist', scene: 'fork' },
  { type: 'delete-adventure', adventure: 'heist' },
  { type: 'restore-deleted', deleted: 'binned' },
  { type: 'call-vote', options: [{ label: 'Left' }, { label: 'Right' }] },
  { type: 'cancel-vote' },
  { type: 'write-card', kind: 'place', name: 'The pantry' },
  { type: 'delete-card', card: 'cook' },
  { type: 'add-to-card', card: 'cook', text: 'Smells of soup' },
  { type: 'bring-on', name: 'The cook' },
  { type: 'remember', text: 'What a day' },
  { type: 'forget', entry: 'deed', seat },
  { type: 'pick-favourite', panel: 'deed' },
  { type: 'edit-panel', session: 1, panel: 'deed', shown: false },
  { type: 'reset-panel', session: 1, panel: 'deed-more' },
  { type: 'add-panel', session: 1, after: 'deed', text: 'Meanwhile' },
  { type: 'order-panels', session: 1, panels: ['deed-more', 'deed'] },
  { type: 'title-chapter', session: 1, title: 'Soup' },
  { type: 'write-previously', lines: [{ text: 'There was soup.' }] },
  { type: 'storyteller', on: true },
  { type: 'add-companion' },
  { type: 'tell', text: 'Night falls.' },
  { type: 'ask-table', kind: 'listen', options: [{ label: 'Go on', icon: 'next' }] },
  { type: 'withdraw-ask' },
  { type: 'note-plot', plot: { step: 1 }, heard: [] },
  { type: 'end-story', scene: 'end', title: 'Bedtime', lost: false },
  { type: 'finish-reading' },
  { type: 'roll-credits' },
  { type: 'resume' },
  { type: 'start-session' },
  { type: 'undo' },
  { type: 'redo' },
];

/** The same for a game's own. Each is aimed at one of the owner's characters. */
function unofferedIn(rules: Ruleset, { game }: State<any>, seat: string): Intent[] {
  const spot = { x: 20, y: 1 };
  // In a skirmish the owner has a side, and elsewhere a hero.
  const owned = Object.values<any>(game.figures ?? {}).filter(({ side, ...figure }) =>
    game.commanders ? side === game.commanders[seat]?.side : figure.seat === seat,
  );
  return owned
    .slice(0, 2)
    .flatMap(({ id: figure, at }) => [
      { type: 'place', figure, at: at ? { x: at.x + 0.5, y: at.y } : spot },
      { type: 'face', figure, toward: spot },
      { type: 'retire', figure },
      { type: 'set-gm-bennies', bennies: 9 },
      { type: 'clear-map' },
    ])
    .filter(({ type }) => rules.intentTypes.includes(type));
}

function dressing(rules: Ruleset, { game }: State, owner: string): Intent[] {
  const own = rules.cast(game).filter(({ seat }) => seat === owner);
  return own.map(({ id: character }) => ({ type: 'set-look', character, look: { body: 'dragon' } }));
}

/** Three people who own nothing, so that whatever they get done, they did to someone else's things. */
function withOutsiders(rules: Ruleset, state: State, more: readonly { type: string }[]): State {
  const seat = (id: string, role: string) => ({
    type: 'table.seat-taken',
    seat: id,
    name: id,
    role,
    bot: false,
  });
  const knock = { id: 'knock', seat: 'caller', name: 'Caller', role: 'player', returning: false };
  const events = [
    seat('other', 'player'),
    seat('watcher', 'watcher'),
    seat('removed', 'player'),
    { type: 'table.seat-removed', seat: 'removed' },
    { type: 'table.knocked', knock },
  ];
  // Here an owner is a hero's. What a table's owner may do is in the storyteller's tests.
  const { owner: _, ...table } = state.table;
  return [...events, ...more].reduce((so, event) => evolve(rules, so, event), { ...state, table });
}

/** Every third point of a simulated game, and every point of the scripted ones, with each player as the owner. */
async function* momentsOf(
  rules: Ruleset,
): AsyncGenerator<{ state: State; count: number; scripted: boolean }> {
  const { timeline } = await longGame(rules, 600);
  for (let count = 5; count <= timeline.entries.length; count += 3)
    yield { state: timeline.stateAfter(count), count, scripted: false };
  for (const { timeline } of scriptedGames(rules)) {
    for (let after = 4; after <= timeline.entries.length; after++)
      for (const count of [0, 1]) yield { state: timeline.stateAfter(after), count, scripted: true };
  }
}

/** Who got each type of intent through, over everything that was on offer at many points of play. */
async function matrixOf(rules: Ruleset): Promise<Map<string, Set<string>>> {
  const matrix = new Map(
    [...tableIntent.options.map((option) => option.shape.type.value), ...rules.intentTypes].map((type) => [
      type,
      new Set<string>(),
    ]),
  );
  const standard = (rules.packs?.standard ?? []).map(({ id: pack }) => pack);
  const halted = [
    { type: 'table.paused' },
    { type: 'story.scene-set', scene: { reading: true } },
    { type: 'table.session-stopped', note: '' },
    ...standard.map((pack) => ({ type: 'table.pack-removed', pack })),
  ];
  const tries = new Map<string, number>();
  let ids = 0;
  const memory = Object.assign(new Chronicle(rules), { wasShown: () => true });
  const works = (state: State, actor: string, intent: Intent) => {
    try {
      return Boolean(
        decide(rules, state, intent, {
          actor,
          random: seededRandom(1),
          notation: rollNotation,
          newId: () => `id${ids++}`,
          memory: () => memory,
          subject: { id: 'subject', actor, at: 0, events: [{ type: 'story.credits-rolled' }] },
        }),
      );
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  };
  for await (const { count, scripted, ...moment } of momentsOf(rules)) {
    const mc = mcOf(moment.state.table)!.id;
    const players = presentSeats(moment.state.table).filter(({ role }) => role === 'player');
    const owner = players[count % players.length]!;
    const state = withOutsiders(rules, moment.state, [
      ...sketched(owner.id),
      ...written,
      { type: 'table.remembered', entry: 'deed', seat: owner.id, text: '' },
      ...(count === 5 ? halted : count === 8 ? [asked] : []),
    ]);
    const offered = (seat: string) => {
      const viewer = viewerOf(state.table.seats[seat]!);
      return offers(rules, view(rules, state, viewer), viewer).flatMap(({ intent }) => intent ?? []);
    };
    const own = new Set([
      ...offered(owner.id),
      ...unofferedIn(rules, state, owner.id),
      ...dressing(rules, state, owner.id),
    ]);
    const packs = standard.flatMap((pack) => ['remove-pack', 'restore-pack'].map((type) => ({ type, pack })));
    const prepared = Object.keys(state.table.prepared).map((prepared) => ({ type: 'fire', prepared }));
    for (const intent of [...offered(mc), ...own, ...unoffered(owner.id), ...packs, ...prepared]) {
      const tried = tries.get(intent.type) ?? 0;
      // A case may hold the one moment at which an owner can do something.
      const rare =
        scripted &&
        ((own.has(intent) && !matrix.get(intent.type)!.has('owner')) ||
          (intent.type === 'cancel-vote' && state.story.vote));
      if (!rare && tried > 40 && (scripted || (count + tried) % 16 !== 0)) continue;
      tries.set(intent.type, tried + 1);
      for (const [role, seat] of Object.entries({
        mc,
        owner: owner.id,
        other: 'other',
        watcher: 'watcher',
        removed: 'removed',
      })) {
        if (works(state, seat, intent)) matrix.get(intent.type)!.add(role);
      }
    }
  }
  if (!rules.hasStoryteller) ['storyteller', 'agree', 'choose'].forEach((type) => matrix.delete(type));
  if (!rules.pockets?.money) matrix.delete('move-money');
  if (standard.length === 0) ['remove-pack', 'restore-pack'].forEach((type) => matrix.delete(type));
  return matrix;
}

test.each(rulesets)('who may send each intent of $name', async (rules) => {
  const matrix = await matrixOf(rules);
  for (const [type, who] of matrix) {
    expect.soft(who.size, `${type} never got through`).toBeGreaterThan(0);
    expect(who, type).not.toContain('removed');
    if (rules.intentTypes.includes(type)) expect(who, type).not.toContain('watcher');
  }
  const rows = [...matrix].map(
    ([type, who]) =>
      `${type.padEnd(24)}${['mc', 'owner', 'other', 'watcher'].filter((role) => who.has(role)).join(' ')}\n`,
  );
  await expect(rows.join('')).toMatchFileSnapshot(`permissions/${rules.id}.txt`);
});
