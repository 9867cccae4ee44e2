import { refuse } from '../../../engine/refusal.ts';
import { loosely } from '../../../engine/words.ts';
import { requireChange } from '../../../table/turn.ts';
import { heroOf } from '../../pbta/heroes.ts';
import type { Advance } from '../advances.ts';
import { activeHeroes, foes, party, promptsOf, type Hero } from '../game.ts';
import type { IntentOf } from '../intents.ts';
import { cure } from './harm.ts';
import { muster, setMoves } from './heroes.ts';
import { close, closeAll, open, requirePlaying, type GameTurn } from './turn.ts';

export function setBattle(turn: GameTurn, { on }: IntentOf<'set-battle'>): void {
  requirePlaying(turn);
  requireChange(on !== turn.state.game.battle, on ? 'A battle is on already.' : 'No battle is on.');
  turn.emit({ type: on ? 'battle-started' : 'battle-ended' });
}

export function takeBreak(turn: GameTurn): void {
  turn.emit({ type: 'break-taken' });
  for (const hero of party(turn.state)) cure(turn, hero.id, 'angry');
}

export function heal(turn: GameTurn, intent: IntentOf<'heal'>): void {
  const heroes = intent.heroes.length > 0 ? intent.heroes.map((id) => heroOf(turn, id)) : party(turn.state);
  requireChange(
    heroes.some((hero) => hero.conditions.includes('injured')),
    'Nobody there is Injured.',
  );
  for (const hero of heroes) cure(turn, hero.id, 'injured');
}

export function endAdventure(turn: GameTurn): void {
  requirePlaying(turn);
  const { game } = turn.state;
  for (const prompt of Object.values(game.prompts)) {
    if (prompt.kind !== 'advance') close(turn, prompt);
  }
  if (game.battle) turn.emit({ type: 'battle-ended' });
  for (const { id, rank } of foes(game)) {
    if (rank !== 'major') turn.emit({ type: 'threat-removed', threat: id, how: 'leaves' });
  }
  turn.emit({ type: 'adventure-ended' });
  for (const { id } of activeHeroes(game)) {
    // Someone who is away keeps their advance for later, but they do not pile up without end.
    if (promptsOf(turn.state.game, id).length < 10)
      open(turn, { kind: 'advance', id: turn.newId(), hero: id });
  }
}

export function startAdventure(turn: GameTurn): void {
  const { game } = turn.state;
  requireChange(game.phase === 'advancing', 'End this adventure first.');
  for (const ship of Object.values(game.ships)) {
    if (ship.lost) turn.emit({ type: 'ship-removed', ship: ship.id });
  }
  turn.emit({ type: 'adventure-started', number: game.adventure + 1 });
  for (const hero of activeHeroes(game)) muster(turn, hero.id);
}

export function retire(turn: GameTurn, hero: Hero, how: string): void {
  closeAll(turn, hero.id);
  turn.emit({ type: 'hero-retired', hero: hero.id, how });
}

export function advance(
  turn: GameTurn,
  hero: Hero,
  taken: Advance,
  { name, text }: IntentOf<'answer'>,
): void {
  switch (taken.kind) {
    case 'raise':
      return turn.emit({
        type: 'score-set',
        hero: hero.id,
        ability: taken.ability,
        score: taken.score,
        advance: true,
      });
    case 'learn':
      return setMoves(turn, hero, [...hero.moves, taken.move]);
    case 'bond': {
      const bond = {
        text: '___ and I have been through a lot together.',
        friend: taken.friend,
        reason: text,
      };
      return turn.emit({ type: 'bond-written', hero: hero.id, index: hero.bonds.length, bond });
    }
    case 'padawan': {
      if (!name) refuse('malformed', 'Give your Padawan a name.');
      turn.emit({
        type: 'padawan-set',
        hero: hero.id,
        padawan: { name, description: text, state: 'with-them' },
      });
      const look = hero.look.map((word) => (loosely(word) === 'padawan' ? 'Knight' : word));
      if (look.join() !== hero.look.join())
        turn.emit({ type: 'hero-described', hero: hero.id, name: hero.name, look });
      return undefined;
    }
    case 'farewell': {
      if (text)
        turn.emit({ type: 'result-chosen', hero: hero.id, result: 'farewell', told: 'says farewell', text });
      retire(turn, hero, taken.how);
      if (!taken.becomesSith) return undefined;
      const sith = { name: hero.name, rank: 'major', nature: 'sith', count: 1, flying: false } as const;
      return turn.emit({
        type: 'threat-added',
        threat: { id: turn.newId(), ...sith, conditions: [], notes: [] },
        faces: [],
      });
    }
  }
}
