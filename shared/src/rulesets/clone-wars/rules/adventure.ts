import { refuse } from '../../../engine/refusal.ts';
import { loosely } from '../../../engine/words.ts';
import { close, open } from '../../../play/asking.ts';
import { requireChange } from '../../../table/guards.ts';
import { closeAll } from '../../pbta/prompts.ts';
import { heroOf } from '../characters.ts';
import type { Advance } from '../advances.ts';
import { activeHeroes, foes, party, promptsOf, type GameTransaction, type Hero } from '../game.ts';
import type { IntentOf } from '../intents.ts';
import { cure } from './harm.ts';
import { muster, setMoves } from './heroes.ts';
import { requirePlaying } from './phase.ts';

export function setBattle(tx: GameTransaction, { on }: IntentOf<'set-battle'>): void {
  requirePlaying(tx);
  requireChange(on !== tx.state.game.battle, on ? 'A battle is on already.' : 'No battle is on.');
  tx.emit({ type: on ? 'battle-started' : 'battle-ended' });
}

export function takeBreak(tx: GameTransaction): void {
  tx.emit({ type: 'break-taken' });
  for (const hero of party(tx.state)) cure(tx, hero.id, 'angry');
}

export function heal(tx: GameTransaction, intent: IntentOf<'heal'>): void {
  const heroes = intent.heroes.length > 0 ? intent.heroes.map((id) => heroOf(tx, id)) : party(tx.state);
  requireChange(
    heroes.some((hero) => hero.conditions.includes('injured')),
    'Nobody there is Injured.',
  );
  for (const hero of heroes) cure(tx, hero.id, 'injured');
}

export function endAdventure(tx: GameTransaction): void {
  requirePlaying(tx);
  const { game } = tx.state;
  for (const prompt of Object.values(game.prompts)) {
    if (prompt.kind !== 'advance') close(tx, prompt);
  }
  if (game.battle) tx.emit({ type: 'battle-ended' });
  for (const { id, rank } of foes(game)) {
    if (rank !== 'major') tx.emit({ type: 'threat-removed', threat: id, how: 'leaves' });
  }
  tx.emit({ type: 'adventure-ended' });
  for (const { id } of activeHeroes(game)) {
    // Someone who is away keeps their advance for later, but they do not pile up without end.
    if (promptsOf(tx.state.game, id).length < 10) open(tx, { kind: 'advance', id: tx.newId(), hero: id });
  }
}

export function startAdventure(tx: GameTransaction): void {
  const { game } = tx.state;
  requireChange(game.phase === 'advancing', 'End this adventure first.');
  for (const ship of Object.values(game.ships)) {
    if (ship.lost) tx.emit({ type: 'ship-removed', ship: ship.id });
  }
  tx.emit({ type: 'adventure-started', number: game.adventure + 1 });
  for (const hero of activeHeroes(game)) muster(tx, hero.id);
}

export function retire(tx: GameTransaction, hero: Hero, how: string): void {
  closeAll(tx, hero.id);
  tx.emit({ type: 'hero-retired', hero: hero.id, how });
}

export function advance(
  tx: GameTransaction,
  hero: Hero,
  taken: Advance,
  { name, text }: IntentOf<'answer'>,
): void {
  switch (taken.kind) {
    case 'raise':
      return tx.emit({
        type: 'score-set',
        hero: hero.id,
        ability: taken.ability,
        score: taken.score,
        advance: true,
      });
    case 'learn':
      return setMoves(tx, hero, [...hero.moves, taken.move]);
    case 'bond': {
      const bond = {
        text: '___ and I have been through a lot together.',
        friend: taken.friend,
        reason: text,
      };
      return tx.emit({ type: 'bond-written', hero: hero.id, index: hero.bonds.length, bond });
    }
    case 'padawan': {
      if (!name) refuse('malformed', 'Give your Padawan a name.');
      tx.emit({
        type: 'padawan-set',
        hero: hero.id,
        padawan: { name, description: text, state: 'with-them' },
      });
      const look = hero.look.map((word) => (loosely(word) === 'padawan' ? 'Knight' : word));
      if (look.join() !== hero.look.join())
        tx.emit({ type: 'hero-described', hero: hero.id, name: hero.name, look });
      return undefined;
    }
    case 'farewell': {
      if (text)
        tx.emit({ type: 'result-chosen', hero: hero.id, result: 'farewell', told: 'says farewell', text });
      retire(tx, hero, taken.how);
      if (!taken.becomesSith) return undefined;
      const sith = { name: hero.name, rank: 'major', nature: 'sith', count: 1, flying: false } as const;
      return tx.emit({
        type: 'threat-added',
        threat: { id: tx.newId(), ...sith, conditions: [], notes: [] },
        faces: [],
      });
    }
  }
}

export function setAlarm(tx: GameTransaction, { raised }: IntentOf<'set-alarm'>): void {
  requireChange(
    raised !== tx.state.game.alarm,
    raised ? 'The alarm is ringing already.' : 'No alarm is ringing.',
  );
  tx.emit({ type: 'alarm-set', raised });
}
