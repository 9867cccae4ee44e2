import { refuse } from '../../../engine/refusal.ts';
import { heroOf } from '../../pbta/heroes.ts';
import { natureOf, promptsOf, type Hero } from '../game.ts';
import type { IntentOf } from '../intents.ts';
import { rewardsFor } from '../rewards.ts';
import type { PromptOf, Reward } from '../shapes.ts';
import { cure, gain } from './harm.ts';
import { giveForward, hit } from './outcomes.ts';
import { grant } from './rolling.ts';
import { audienceOf, closeAll, open, requirePlaying, type GameTurn } from './turn.ts';

const whyNoReward = {
  'turn-miss': 'Their last roll was not a miss, so there is none to turn.',
  forward: 'They cannot take a bonus just now.',
  'end-condition': 'They do not have that condition.',
  destroy: 'The reward can destroy only an enemy on the table that is not a major threat.',
};

function applies(turn: GameTurn, hero: Hero, reward: Reward): boolean {
  return rewardsFor(turn.state.game, hero).some((legal) => JSON.stringify(legal) === JSON.stringify(reward));
}

export function tempt(turn: GameTurn, { hero: id, text, reward, whispered }: IntentOf<'tempt'>): void {
  requirePlaying(turn);
  const hero = heroOf(turn, id);
  if (turn.state.table.sittingOut.includes(id)) refuse('not-allowed', `${hero.name} is sitting out.`);
  if (promptsOf(turn.state.game, id).some((prompt) => prompt.kind === 'temptation')) {
    refuse('not-allowed', `${hero.name} is being tempted already.`);
  }
  if (reward && !applies(turn, hero, reward)) refuse('bad-reward', whyNoReward[reward.kind]);
  // A whisper leaves the miss open: closing it would tell the table that something was said.
  if (!whispered) closeAll(turn, id, 'miss');
  open(turn, {
    kind: 'temptation',
    id: turn.newId(),
    hero: id,
    text,
    reward,
    whisperedTo: whispered ? hero.seat : null,
  });
}

function giveReward(turn: GameTurn, hero: Hero, reward: Reward): void {
  switch (reward.kind) {
    case 'turn-miss':
      return hero.miss ? grant(turn, hero.id, hero.miss, 'dark-side') : undefined;
    case 'forward':
      return giveForward(turn, hero.id, { source: 'The Dark Side', value: 1 });
    case 'end-condition':
      return cure(turn, hero.id, reward.condition);
    case 'destroy': {
      const { name = '', count = 0 } = turn.state.game.threats[reward.threat] ?? {};
      return hit(turn, {
        hero: hero.id,
        threat: reward.threat,
        name,
        source: 'The Dark Side',
        faces: [],
        kills: count,
      });
    }
  }
}

export function answerTemptation(
  turn: GameTurn,
  hero: Hero,
  prompt: PromptOf<'temptation'>,
  option: string,
): void {
  const answer = option === 'give-in' ? 'gave-in' : option === 'resist' ? 'resisted' : 'withdrawn';
  turn.emit({ type: 'temptation-answered', hero: hero.id, answer, ...audienceOf(prompt) });
  if (answer !== 'gave-in') return;
  if (natureOf(hero) === 'jedi') gain(turn, hero.id, 'tempted');
  if (prompt.reward && applies(turn, hero, prompt.reward)) giveReward(turn, hero, prompt.reward);
}
