import { commandersOf, commands, sideOf, type Game } from '@cantina/shared/rulesets/skirmish/game.ts';
import type { Side } from '@cantina/shared/rulesets/skirmish/terms.ts';
import type { Viewpoint } from '../../table/screens.ts';

/** Which sides one person plays. */
export class Allegiance<Context extends Viewpoint<Game>> {
  constructor(readonly context: Context) {}

  get game(): Game {
    return this.context.view.game;
  }

  /** Alone with a bot, the referee has to pick a side before the bot can take the other. */
  get awaitsSide(): boolean {
    const { table, game } = this.context.view;
    return (
      this.context.isMc &&
      Object.keys(game.commanders).length === 0 &&
      Object.values(table.seats).some(({ bot }) => bot)
    );
  }

  commands(side: Side): boolean {
    return this.context.live !== undefined && commands(this.game, this.context.viewer, side);
  }

  /** The referee may act for anyone, but the table waits on them only for their own side, or one with nobody. */
  runs(side: Side): boolean {
    const { game, context } = this;
    const present = commandersOf(game, side).some(
      ({ id }) => context.view.table.seats[id]?.removed === false,
    );
    return this.commands(side) && (sideOf(game, context.viewer) === side || !present);
  }
}
