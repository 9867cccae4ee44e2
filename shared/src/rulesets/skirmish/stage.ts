import type { ById } from '../../engine/records.ts';
import { hiddenMark, marksIn, type Role, type StageSetup } from '../../story/stage/still.ts';
import { activeFigures, type Game } from './game.ts';
import { things } from './look.ts';
import type { Figure } from './schemas.ts';

function roleOf({ id, name, side, look, status, prone }: Figure, hidden: boolean): Role {
  const down = prone || status !== 'fighting';
  return {
    id,
    name,
    side: side === 'rebel' ? 'hero' : 'foe',
    nature: look,
    state: hidden ? 'hidden' : status === 'fled' ? 'away' : down ? 'down' : undefined,
    marks: marksIn(hidden && hiddenMark),
  };
}

const backdrops: ById<string> = { boarding: 'corridor', ambush: 'cantina', duel: 'factory' };

/** Live play is on the map, which takes its tokens' faces from here. */
export const stageSetup: StageSetup<Game> = {
  things,
  roles: ({ game }) => [
    ...Object.values(game.figures).map((figure) => roleOf(figure, false)),
    ...Object.values(game.hidden).map((figure) => roleOf(figure, true)),
  ],
  setting: ({
    game: {
      battle: { mission },
    },
  }) =>
    mission && {
      id: mission.scenario,
      title: mission.title,
      text: '',
      backdrop: backdrops[mission.scenario] ?? 'desert',
      crawl: false,
      reading: false,
    },
  turn: ({ game }) => activeFigures(game)[0]?.id,
};
