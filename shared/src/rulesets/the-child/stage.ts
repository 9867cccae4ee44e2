import { sum } from '../../engine/dice.ts';
import { hiddenMark, marksIn, type Mark, type Role, type StageSetup } from '../../story/stage/still.ts';
import { hasPrompt, isBeaten, party, tiesTo, type Game, type Hero } from './game.ts';
import { things } from './look.ts';
import { linkName, links } from './links.ts';
import type { Npc } from './schemas.ts';
import { clockReads } from './terms.ts';

function harmMark(harm: number): Mark | false {
  return harm > 0 && { icon: 'harm', text: `Harm ${clockReads(harm)}`, tone: 'bad' };
}

function heroRole(game: Game, { id, name, playbook, harm }: Hero): Role {
  const state = hasPrompt(game, id, 'brink') ? 'down' : undefined;
  return { id, name, side: 'hero', nature: playbook, state, marks: marksIn(harmMark(harm)) };
}

function npcRole(game: Game, npc: Npc): Role {
  const { id, name, about, harm, away } = npc;
  const hidden = id in game.hidden;
  const ties = tiesTo(game, id).flatMap(({ hero, link, debts, holds }) =>
    marksIn(
      link && {
        icon: link.kind,
        text: `${hero.name}’s ${linkName(link)}`,
        tone: links[link.kind].good ? 'good' : 'bad',
      },
      debts.length > 0 && { icon: 'debt', text: `${hero.name} owes them`, tone: 'mixed' },
      holds.length > 0 && {
        icon: 'hold',
        text: `${hero.name} holds ${sum(holds.map(({ count }) => count))}`,
      },
    ),
  );
  return {
    id,
    name,
    // Nobody here is an enemy by rule.
    side: 'friend',
    nature: about,
    state: hidden ? 'hidden' : away ? 'away' : isBeaten(npc) ? 'down' : undefined,
    marks: marksIn(
      hidden && hiddenMark,
      isBeaten(npc) ? { icon: 'harm', text: 'Out of the fight', tone: 'bad' } : harmMark(harm),
      ...ties,
      about !== '' && { icon: 'notes', text: about, forMc: true },
    ),
  };
}

export const stageSetup: StageSetup<Game> = {
  things,
  roles: (view) => [
    ...party(view).map((hero) => heroRole(view.game, hero)),
    ...Object.values({ ...view.game.npcs, ...view.game.hidden }).map((npc) => npcRole(view.game, npc)),
  ],
};
