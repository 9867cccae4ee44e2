import { refuse } from '../../../engine/refusal.ts';
import { audienceOf, open } from '../../../play/asking.ts';
import { closeAll } from '../../pbta/prompts.ts';
import { heroOf } from '../characters.ts';
import type { EventOf } from '../events.ts';
import { natureOf, promptsOf, type GameTransaction, type Hero } from '../game.ts';
import type { IntentOf } from '../intents.ts';
import { canStillGive } from '../rewards.ts';
import type { PromptOf, Reward } from '../schemas.ts';
import { cure, gain } from './harm.ts';
import { giveForward, hit } from './outcomes.ts';
import { requirePlaying } from './phase.ts';
import { grant } from './rolling.ts';

const whyNoReward = {
  'turn-miss': 'Their last roll was not a miss, so there is none to turn.',
  forward: 'They cannot take a bonus just now.',
  'end-condition': 'They do not have that condition.',
  destroy: 'The reward can destroy only an enemy on the table that is not a major threat.',
};

export function tempt(tx: GameTransaction, { hero: id, text, reward, whispered }: IntentOf<'tempt'>): void {
  requirePlaying(tx);
  const hero = heroOf(tx, id);
  if (tx.state.table.sittingOut.includes(id)) refuse('not-allowed', `${hero.name} is sitting out.`);
  if (promptsOf(tx.state.game, id).some((prompt) => prompt.kind === 'temptation')) {
    refuse('not-allowed', `${hero.name} is being tempted already.`);
  }
  if (reward && !canStillGive(tx.state.game, hero, reward)) refuse('bad-reward', whyNoReward[reward.kind]);
  // A whisper leaves the miss open: closing it would tell the table that something was said.
  if (!whispered) closeAll(tx, id, 'miss');
  open(tx, {
    kind: 'temptation',
    id: tx.newId(),
    hero: id,
    text,
    reward,
    whisperedTo: whispered ? hero.seat : null,
  });
}

function giveReward(tx: GameTransaction, hero: Hero, reward: Reward): void {
  switch (reward.kind) {
    case 'turn-miss':
      return hero.miss ? grant(tx, hero.id, hero.miss, 'dark-side') : undefined;
    case 'forward':
      return giveForward(tx, hero.id, { source: 'The Dark Side', value: 1 });
    case 'end-condition':
      return cure(tx, hero.id, reward.condition);
    case 'destroy': {
      const { name = '', count = 0 } = tx.state.game.threats[reward.threat] ?? {};
      return hit(tx, {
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
  tx: GameTransaction,
  hero: Hero,
  prompt: PromptOf<'temptation'>,
  answer: EventOf<'temptation-answered'>['answer'],
): void {
  tx.emit({ type: 'temptation-answered', hero: hero.id, answer, ...audienceOf(prompt) });
  if (answer !== 'gave-in') return;
  if (natureOf(hero) === 'jedi') gain(tx, hero.id, 'tempted');
  if (prompt.reward && canStillGive(tx.state.game, hero, prompt.reward)) giveReward(tx, hero, prompt.reward);
}
