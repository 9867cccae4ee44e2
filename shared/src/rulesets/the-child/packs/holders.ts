import { caughtUp, isAlike, type Versions } from '../../../table/pack-versions.ts';
import type { Holder } from '../../../table/ruleset.ts';
import { newsIn, renewedCopy, requireSmallPackCopies } from '../../pbta/pack-copy.ts';
import type { GameEvent } from '../events.ts';
import { promptsOf, type Game, type View } from '../game.ts';
import { moveOf } from '../moves/all.ts';

type Holding = Holder<Game, GameEvent>;

export function holders({ game }: View, [pack]: Versions): Holding[] {
  return Object.values(game.heroes).flatMap((hero): Holding[] => {
    const { id, name, kit: old } = hero;
    if (!old || hero.retired !== null) return [];
    const kit = renewedCopy(pack, old);
    const things = newsIn(old, kit);
    if (things.length === 0) return [];
    const [was, is] = [old.playbook, kit.playbook];
    const scores = was && is ? caughtUp(hero.scores, [is.scores, was.scores]) : hero.scores;
    const update: Holding['update'] = (tx) => {
      // Hold that could no longer buy anything would sit on the sheet for ever.
      for (const hold of hero.holds)
        if (moveOf(hold.move, hero)?.action?.spends && !moveOf(hold.move, { kit })?.action?.spends)
          tx.emit({ type: 'hold-set', hero: id, hold: { ...hold, count: 0 } });
      tx.emit({
        type: 'hero-corrected',
        hero: id,
        values: { kit, ...(!isAlike(scores, hero.scores) && { scores }) },
      });
      requireSmallPackCopies(tx.state.game.heroes);
    };
    const unhurried = promptsOf(game, id).every(({ kind }) => kind === 'advance' || kind === 'miss');
    return [{ id, name, things, unhurried, update }];
  });
}
