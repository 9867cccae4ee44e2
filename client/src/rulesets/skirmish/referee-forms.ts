import type { Figure } from '@cantina/shared/rulesets/skirmish/schemas.ts';
import { most } from '@cantina/shared/rulesets/skirmish/terms.ts';
import { bound, sending, saving } from '../../forms/bound.ts';
import * as ask from '../../forms/fields.ts';
import type { Command } from './command.svelte.ts';

const statuses = ask.named({ fighting: 'Fighting', out: 'Out', dead: 'Dead', fled: 'Ran away' });
const either = (yes: string, no: string): ask.Option<boolean>[] => [
  [true, yes],
  [false, no],
];

export function figureForm(command: Command, figure: Figure, close: () => void): ask.Field {
  const { id } = figure;
  const at = saving(
    { ...figure, loaded: figure.empty.length === 0 },
    sending(command.context, 'correct-figure', { figure: id }),
  );
  const hidden = bound(id in command.game.hidden, (hidden) =>
    command.send({ type: 'hide', figure: id, hidden }),
  );
  const dismiss = async (): Promise<unknown> =>
    (await command.send({ type: 'dismiss', figure: id })) && close();
  return ask.group('set', 'As the referee', [
    ask.toggle(
      'Hidden from the players',
      hidden,
      'It waits until you reveal it, or an enemy moves in its sight',
    ),
    ask.number('Rep', at('rep'), most.rep, 1),
    ask.one('State', at('status'), statuses),
    ask.toggle('Lying down', at('prone')),
    ask.toggle('Misses a go', at('stunned')),
    ask.toggle('Hunkered down', at('hunkered')),
    ask.toggle('Locked in melee', at('locked')),
    figure.guns.length > 0 && ask.toggle('Loaded', at('loaded')),
    ask.button('Take off the table', dismiss, { look: 'danger' }),
  ]);
}

export function overruleForm(command: Command, { id: figure }: Figure, { id: target }: Figure): ask.Field {
  const made = command.game.battle.ruling;
  const ruling =
    made?.figure === figure && made.target === target ? made : { figure, target, clear: null, cover: null };
  const at = saving(ruling, sending(command.context, 'overrule', ruling));
  return ask.group('fold', 'Overrule the map for this shot', [
    ask.group('wrap', '', [
      ask.oneOrNone('Sight and range', at('clear'), either('Has a shot', 'Has no shot')),
      ask.oneOrNone('Cover', at('cover'), either('In cover', 'In the open')),
    ]),
  ]);
}
