import { orderViolations } from '../combat/order.ts';
import { membersOf, playerOf, present, type Figure, type Game, type View } from './game.ts';
import { fallingTaint } from './terms.ts';

function figureFaults(game: Game, figure: Figure): (string | false)[] {
  const { name, sheet, ammo, shields } = figure;
  return [
    figure.wounds > (sheet.wild || sheet.vehicle ? 3 : 0) && `${name} bears too many wounds`,
    figure.shaken && sheet.vehicle && `${name} is a Shaken vehicle`,
    figure.taint >= fallingTaint && playerOf(figure) !== null && `${name} should have fallen`,
    (ammo.length !== sheet.weapons.length ||
      sheet.weapons.some(({ shots }, at) => (ammo[at] ?? 0) > shots)) &&
      `${name} has ammunition that fits no weapon`,
    sheet.shields.some(({ hits }, at) => (shields[at] ?? 0) > hits) &&
      `${name} has a shield above full strength`,
    figure.aboard !== null && !game.figures[figure.aboard]?.sheet.vehicle && `${name} is aboard no vehicle`,
  ];
}

export function violations({ game }: View): string[] {
  const { order, dealt } = game;
  const prompts = Object.values(game.prompts);
  return [
    ...present(game).flatMap((figure) => figureFaults(game, figure)),
    ...orderViolations(order, (unit) => membersOf(game, unit).length > 0),
    order?.current === null && prompts.length === 0 && 'a fight is waiting for nobody',
    new Set(dealt).size < dealt.length && 'a card has been dealt twice since the shuffle',
    prompts.some(({ who }) => game.figures[who]?.retired !== false) &&
      'a prompt waits for someone who has gone',
  ].filter((fault) => typeof fault === 'string');
}
