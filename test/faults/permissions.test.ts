import { rollNotation } from '@cantina/server/dice.ts';
import type { Intent } from '@cantina/shared/engine/entry.ts';
import { Refusal } from '@cantina/shared/engine/refusal.ts';
import { seededRandom } from '@cantina/shared/engine/seeded.ts';
import { rulesets } from '@cantina/shared/rulesets/registry.ts';
import { simulate } from '@cantina/shared/simulation/simulate.ts';
import { decide } from '@cantina/shared/table/decide.ts';
import { evolve, view } from '@cantina/shared/table/fold.ts';
import { tableIntent } from '@cantina/shared/table/intents.ts';
import { offers } from '@cantina/shared/table/offers.ts';
import type { Ruleset } from '@cantina/shared/table/ruleset.ts';
import { presentSeats, viewerOf, type State } from '@cantina/shared/table/state.ts';
import { expect, test } from 'vitest';

/** For the intents that no offer carries. Each is aimed at the owner's seat. */
const unoffered = (seat: string): Intent[] => [
  { type: 'rename-seat', seat, name: 'Renamed' },
  { type: 'rename-table', name: 'Renamed' },
  { type: 'remove-seat', seat },
  { type: 'hand-over', seat },
  { type: 'show-picture', picture: null },
  { type: 'together', intents: [{ type: 'set-scene', title: 'Elsewhere' }] },
  { type: 'finish-reading' },
  { type: 'resume' },
  { type: 'start-session' },
  { type: 'undo' },
  { type: 'redo' },
];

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
  return [...events, ...more].reduce((so, event) => evolve(rules, so, event), state);
}

/** Who got each type of intent through, over everything that was on offer at many points of simulated games. */
function matrixOf(rules: Ruleset): Map<string, Set<string>> {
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
  const works = (state: State, actor: string, intent: Intent) => {
    try {
      return Boolean(
        decide(rules, state, intent, {
          actor,
          random: seededRandom(1),
          notation: rollNotation,
          newId: () => `id${ids++}`,
        }),
      );
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  };
  for (const seed of [1]) {
    const { timeline, mc } = simulate(rules, { seed, entries: 600, notation: rollNotation });
    for (let count = 5; count <= timeline.entries.length; count += 3) {
      const state = withOutsiders(rules, timeline.stateAfter(count), count === 5 ? halted : []);
      const players = presentSeats(state.table).filter(({ role, id }) => role === 'player' && id !== 'other');
      const owner = players[count % players.length]!;
      const offered = [state.table.seats[mc]!, owner]
        .map(viewerOf)
        .flatMap((viewer) => offers(rules, view(rules, state, viewer), viewer));
      const packs = standard.flatMap((pack) =>
        ['remove-pack', 'restore-pack'].map((type) => ({ type, pack })),
      );
      const prepared = Object.keys(state.table.prepared).map((prepared) => ({ type: 'fire', prepared }));
      for (const intent of [
        ...offered.flatMap(({ intent }) => intent ?? []),
        ...unoffered(owner.id),
        ...packs,
        ...prepared,
      ]) {
        const tried = tries.get(intent.type) ?? 0;
        if (tried > 40 && (count + tried) % 16 !== 0) continue;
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
  }
  return matrix;
}

test.each(rulesets)('who may send each intent of $name', async (rules) => {
  const matrix = matrixOf(rules);
  for (const [type, who] of matrix) {
    expect(who, type).not.toContain('removed');
    if (rules.intentTypes.includes(type)) expect(who, type).not.toContain('watcher');
  }
  const rows = [...matrix].map(
    ([type, who]) =>
      `${type.padEnd(24)}${['mc', 'owner', 'other', 'watcher'].filter((role) => who.has(role)).join(' ') || 'never on offer'}\n`,
  );
  await expect(rows.join('')).toMatchFileSnapshot(`permissions/${rules.id}.txt`);
});
