import type { Id } from '../../engine/records.ts';
import { listed } from '../../engine/words.ts';
import { hiddenMark, marksIn, type Mark, type Role, type StageSetup } from '../../story/stage/still.ts';
import { crewOf, natureOf, party, type Game, type Hero, type View } from './game.ts';
import { things } from './look.ts';
import type { Ship, Threat } from './schemas.ts';
import { conditions, escortIds, ranks, type EscortKind } from './terms.ts';

export function followerId(hero: Id, kind: EscortKind | 'padawan'): Id {
  return `${hero}/${kind}`;
}

function markOf(condition: keyof typeof conditions, tone: Mark['tone']): Mark {
  return { icon: condition, text: conditions[condition].name, tone };
}

export function marksOf({ conditions: held, unconscious, separated, inLifeboat }: Hero): Mark[] {
  return marksIn(
    ...held.map((each) => markOf(each, each === 'tempted' ? 'dark' : 'bad')),
    unconscious && { icon: 'unconscious', text: 'Knocked out', tone: 'bad' },
    separated && { icon: 'separated', text: 'Separated', tone: 'bad' },
    inLifeboat && { icon: 'lose-ship', text: 'In a lifeboat', tone: 'bad' },
  );
}

function heroRole(hero: Hero): Role {
  const { id, name, unconscious, separated } = hero;
  const tempted = hero.conditions.includes('tempted');
  return {
    id,
    name,
    side: 'hero',
    nature: natureOf(hero),
    aboard: hero.ship !== null,
    state: unconscious ? 'down' : tempted ? 'dark' : separated ? 'apart' : undefined,
    marks: marksOf(hero),
  };
}

function followersOf(hero: Hero): Role[] {
  const follower = { side: 'friend', of: hero.id, marks: [] } as const;
  const escorts = escortIds
    .filter((kind) => hero[kind] > 0)
    .map((kind): Role => {
      const [count, flying] = [hero[kind], kind === 'starfighters'];
      const name = count === 1 ? kind.slice(0, -1) : kind;
      return {
        ...follower,
        id: followerId(hero.id, kind),
        name,
        count,
        flying,
        nature: flying ? 'ship' : 'trooper',
      };
    });
  const { padawan } = hero;
  if (!padawan || padawan.state === 'away') return escorts;
  const marks = marksIn(
    padawan.state === 'in-trouble' && { icon: 'warning', text: 'In trouble', tone: 'bad' },
  );
  return [
    { ...follower, id: followerId(hero.id, 'padawan'), name: padawan.name, nature: 'jedi padawan', marks },
    ...escorts,
  ];
}

const indoors = ['cave', 'corridor', 'temple', 'factory', 'cantina', 'glasshouse'];

function shipRole(
  { game, story: { scene } }: View,
  { id, name, conditions: damage, lost, from }: Ship,
): Role {
  const crew = listed(crewOf(game, id).map((hero) => hero.name));
  const parked = !crew && !lost && scene !== null && scene.id !== from && indoors.includes(scene.backdrop);
  return {
    id,
    name,
    side: 'friend',
    nature: 'ship',
    flying: true,
    state: lost ? 'down' : parked ? 'parked' : damage.length > 0 ? 'damaged' : undefined,
    marks: marksIn(
      lost && { icon: 'lose-ship', text: 'Destroyed', tone: 'bad' },
      ...damage.map((held) => markOf(held, 'bad')),
      parked && { icon: 'ship', text: 'Waits outside' },
      crew !== '' && { icon: 'people', text: `Aboard: ${crew}` },
    ),
  };
}

function threatRole(
  { id, name, rank, nature, count, flying, conditions: held, notes }: Threat,
  hidden: boolean,
): Role {
  return {
    id,
    name,
    side: rank === 'npc' ? 'friend' : 'foe',
    nature: flying ? `ship ${nature}` : nature,
    count,
    flying,
    state: hidden ? 'hidden' : undefined,
    marks: marksIn(
      hidden && hiddenMark,
      ...held.map(({ condition }) => markOf(condition, 'good')),
      { icon: rank, text: ranks[rank], forMc: true },
      ...notes.map((text): Mark => ({ icon: 'notes', text, forMc: true })),
    ),
  };
}

export const stageSetup: StageSetup<Game> = {
  things,
  roles: (view) => [
    ...party(view).map(heroRole),
    ...party(view).flatMap(followersOf),
    ...Object.values(view.game.ships).map((ship) => shipRole(view, ship)),
    ...Object.values(view.game.threats).map((threat) => threatRole(threat, false)),
    ...Object.values(view.game.hidden).map((threat) => threatRole(threat, true)),
  ],
  marks: ({ game }) =>
    marksIn(
      game.battle && { icon: 'battle', text: 'Battle!', tone: 'bad' },
      game.alarm && { icon: 'alarm', text: 'Alarm!', tone: 'bad' },
    ),
};
