import { z } from 'zod';
import { id, intent } from '../../engine/fields.ts';
import { mapLimits } from '../../map/limits.ts';
import { mapIntents, place } from '../../map/schemas.ts';
import { troopIds } from './roster.ts';
import { build, rep, side, status } from './schemas.ts';
import { most } from './terms.ts';

const figure = id;
const flag = z.boolean().default(false);
const arrival = { at: place.optional(), hidden: flag };
/** A gun by its place in the figure's list, and whom each of its dice is aimed at. */
const volley = z.strictObject({ gun: z.int().min(0), targets: z.array(figure).min(1).max(most.dice) });

export const gameIntent = z.discriminatedUnion('type', [
  ...mapIntents,
  intent('take-side', { side }),
  intent('set-battle', { scenario: id }),
  intent('recruit', { listed: id, ...arrival }),
  intent('roll-squad', {
    troop: z.enum(troopIds),
    count: z.int().min(1).max(most.squad),
    gun: id.optional(),
    leader: flag,
    ...arrival,
  }),
  intent('make-figure', { build, ...arrival }),
  intent('dismiss', { figure }),
  intent('place', { figure, at: place }),
  /** With no side, the referee starts the battle for both. */
  intent('ready', { side: side.optional() }),

  /** `path` leaves out where the figure stands. With `together`, the rest of its group keeps step. */
  intent('move', {
    figure,
    path: z.array(place).min(1).max(mapLimits.waypoints),
    toward: place.optional(),
    together: flag,
  }),
  intent('face', { figure, toward: place }),
  intent('fast-move', { figure, together: flag }),
  intent('stand-up', { figure }),
  intent('fly', { figure, to: place }),
  intent('leap', { figure, to: place }),
  intent('shoot', { figure, volleys: z.array(volley).min(1).max(2) }),
  intent('throw', { figure, at: place }),
  intent('flame', { figure, toward: place }),
  intent('force-push', { figure, target: id }),
  intent('charge', { figure, target: figure }),
  intent('fight', { figure, target: figure }),
  intent('reload', { figure }),
  intent('rally', { figure }),
  /** It names its figures, so that a late tap cannot end the next group's go. */
  intent('done', { figures: z.array(figure).min(1).max(200) }),
  intent('answer', { prompt: id, option: z.string().max(100) }),

  intent('hide', { figure, hidden: z.boolean() }),
  intent('overrule', {
    figure,
    target: figure,
    clear: z.boolean().nullable().default(null),
    cover: z.boolean().nullable().default(null),
  }),
  intent('correct-figure', {
    figure,
    rep: rep.optional(),
    status: status.optional(),
    prone: z.boolean().optional(),
    stunned: z.boolean().optional(),
    hunkered: z.boolean().optional(),
    locked: z.boolean().optional(),
    loaded: z.boolean().optional(),
  }),
  intent('end-battle', { winner: side.nullable() }),
]);

export type GameIntent = z.infer<typeof gameIntent>;
export type IntentOf<T extends GameIntent['type']> = Extract<GameIntent, { type: T }>;
export type SentIntent = z.input<typeof gameIntent>;
export type Volley = z.infer<typeof volley>;
