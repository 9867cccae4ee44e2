import { redact } from '@cantina/shared/engine/redact.ts';
import { adventures } from '@cantina/shared/rulesets/clone-wars/adventures/all.ts';
import { same } from '@cantina/shared/simulation/simulate.ts';
import { Timeline } from '@cantina/shared/table/timeline.ts';
import { faultsOf, styles, ToldTable } from './told.testkit.ts';

export const titles = [...adventures.map(({ title }) => title), 'Surprise me'];

/** The secrecy law, and that nothing from the MC's notes or the storyteller's plot is in a player's log. */
function leaks({ paper, seats }: ToldTable, title: string): string[] {
  const seat = seats.at(-1)!;
  const log = redact(paper.timeline.entries, paper.viewer(seat));
  const text = JSON.stringify(log);
  const scenes = adventures.find((each) => each.title === title)?.scenes ?? [];
  const unvisited = scenes.filter(({ id }) => !paper.state.story.plot!.visited.includes(id));
  const secrets = ['plot-noted', ...scenes.map(({ secret }) => secret), ...unvisited.map(({ read }) => read)];
  return [
    ...secrets.filter((secret) => secret && text.includes(secret)).map((secret) => `leaked: ${secret}`),
    ...(same(new Timeline(paper.rules, log).state, paper.view(seat))
      ? []
      : ['a player’s log does not fold to their view']),
  ];
}

/** Each run of 24 seeds has every party from one to six in every style. */
export function playStory(title: string, seed: number) {
  const [players, style] = [1 + (seed % 6), styles[Math.floor(seed / 6) % styles.length]!];
  const table = new ToldTable(seed, players).begin(title);
  const from = table.paper.timeline.entries.findLastIndex(({ events }) =>
    events.some(({ type }) => type === 'story.scene-set'),
  );
  table.toTheEnd(style);
  const fought = table.events.some(({ roll }) => roll?.attempt.move === 'fight');
  return {
    players,
    style,
    ending: table.story.ending!,
    visited: table.story.plot!.visited,
    rolls: table.events.filter(({ type }) => type === 'move-rolled').length,
    faults: [
      ...faultsOf(table, from),
      ...leaks(table, title),
      ...(fought && style === 'never fighting' ? ['they had to fight'] : []),
    ],
    transcript: () => table.transcript(),
  };
}
