import type { Present } from '../../table/book/met.ts';
import type { State } from '../../table/state.ts';
import { lookOf } from '../looks/look.ts';
import type { Role, StageSetup } from '../stage/still.ts';

/** The marks that outlast a scene, by their icons. The rest are a fight's bookkeeping. */
const lasting = [
  'injured',
  'harm',
  'heal',
  'unconscious',
  'lose-ship',
  'taint',
  'guns-jammed',
  'shields-down',
  'hyperdrive-broken',
];

/** Those on a game's stage who get a card. */
export function presentOn<Game>(
  stageSetup: StageSetup<Game>,
  view: State<Game>,
  getsCard = (role: Role): boolean => role.side !== 'hero',
): Present[] {
  const roles = stageSetup.roles(view).filter((role) => role.state !== 'away' && getsCard(role));
  const things = roles.length > 0 ? stageSetup.things?.(view.game) : [];
  return roles.map(({ id, name, nature, side, marks }) => ({
    id,
    name,
    look: things?.find((thing) => thing.id === id)?.look ?? lookOf(name, nature),
    notes: marks.filter(({ icon }) => icon === 'notes').map(({ text }) => text),
    foe: side === 'foe',
    marks: marks.filter(({ icon }) => lasting.includes(icon)).map(({ text }) => text),
  }));
}
