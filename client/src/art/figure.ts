import type { Look, PartsLook } from '@cantina/shared/story/looks/look.ts';
import { bodyNamed, headNamed } from './catalogue.ts';
import { paint } from './paint.ts';
import { droids } from './parts/droids.ts';
import { extras } from './parts/extras.ts';
import { eyes } from './parts/eyes.ts';
import { backs, cape, holdables } from './parts/gear.ts';
import { hairs } from './parts/hair.ts';
import { hats } from './parts/hats.ts';
import type { Body, Box, Layered, Paints, Spot } from './parts/part.ts';
import { people } from './parts/people.ts';
import { inked, moved, oval, type Drawing } from './shape.ts';

export interface Sketch {
  readonly drawing: Drawing;
  /** Drawn about the hand that holds it. */
  readonly held: Drawing;
  readonly hand: readonly [x: number, y: number];
  readonly box: Box;
  /** The square that a portrait shows. */
  readonly crop: Box;
  readonly paints: Paints;
  /** The colour of its blade or its armour's markings, if it has one. */
  readonly accent: string | undefined;
}

/** Keeps the place of a figure whose drawing is on its way. */
const unseen: Body = { box: [14, 8, 72, 130], chest: [50, 90, 1], draw: () => [] };

const PERSON = 130;
const scales = { tiny: 0.5, small: 0.75, medium: 1, big: 1.35, huge: 1.9 };

/** Takes what was drawn about a person's point (50, `from`) to a spot on another body. */
function placed([x, y, across, down = across]: Spot, from: number, drawing: Drawing = []): Drawing {
  const same = x === 50 && y === from && across === 1 && down === 1;
  return same
    ? drawing
    : moved(`matrix(${across} 0 0 ${down} ${x - 50 * across} ${y - from * down})`, drawing);
}

const isHuman = (head?: string): boolean => head === 'human' || head === 'young' || head === 'rugged';

/** A look with its gaps filled by what suits its body. */
export function inFull(look: PartsLook): PartsLook {
  const stated = Object.entries(look).filter(([, value]) => value !== undefined);
  const full = { ...bodyNamed(look.body)?.usual, ...Object.fromEntries(stated), body: look.body };
  return isHuman(full.head) ? { hair: 'swept', ...full } : full;
}

function paintsOf({
  head,
  hair,
  skin,
  hairColour,
  colour = 'teal',
  trim = 'red',
  glow = '#45b4ff',
}: PartsLook): Paints {
  const own = paint(skin ?? (head && headNamed(head)?.skin) ?? colour);
  return {
    skin: own,
    fur: isHuman(head) ? paint(colour) : own,
    hair: paint(hairColour ?? hairs[hair ?? 'swept'].colour),
    cloth: paint(colour),
    trim: paint(trim),
    glow: paint(glow),
  };
}

function headOf(look: PartsLook, paints: Paints): { behind: Drawing; front: Drawing } {
  const head = look.head && headNamed(look.head);
  if (!head) return { behind: [], front: [] };
  const hat = look.hat && hats[look.hat];
  const flattened = hat && !hat.perches && /swept|flat|bun$|towering|crest/.test(look.hair ?? '');
  const hair = look.hair && hairs[flattened ? 'cropped' : look.hair];
  // A bare face needs a body to be drawn on.
  const skull =
    look.head === 'face' && bodyNamed(look.body)?.usual?.head !== 'face'
      ? [inked(oval(50, 46, 23), paints.skin)]
      : [];
  const gaze =
    head.eyes && (head.eyes.length === 0 || !look.eyes) ? head.eyes : eyes[look.eyes ?? 'round'](paints);
  return {
    behind: [hat?.behind, hat?.hidesHair ? undefined : hair?.behind].flatMap((part) => part?.(paints) ?? []),
    front: [
      ...skull,
      ...head.draw(paints),
      ...(hair?.front(paints) ?? []),
      ...gaze,
      ...(look.extras ?? []).flatMap((extra) => extras[extra].face?.(paints) ?? []),
      ...(hat?.front(paints) ?? []),
    ],
  };
}

function draw(look: PartsLook, body: Body): Sketch {
  const paints = paintsOf(look);
  const { behind, front } = headOf(look, paints);
  const onHead = (drawing: Drawing): Drawing => (body.head ? placed(body.head, 46, drawing) : []);
  const onChest = (drawing?: Drawing): Drawing => placed(body.chest, 90, drawing);
  const isPerson = look.body in people;
  const cloaked = look.back === 'cloak' || look.back === 'collar';
  const back: Layered | undefined = cloaked && body.sideOn ? { front: cape } : look.back && backs[look.back];
  // Clasps and straps need shoulders.
  const strapped = isPerson || look.body in droids || (cloaked && body.sideOn);
  const [chestX, chestY, across] = body.chest;
  const backSpot: Spot = back?.stiff ? [chestX, chestY - 6 * across, Math.max(across, 0.85)] : body.chest;
  const tool = body.hand && look.holds ? holdables[look.holds](paints) : [];
  const fist = inked(oval(0, 0, 5), look.body in droids ? paints.cloth : paints.skin);

  const [left, top, width, height] = body.box;
  const [x, y, scale] = body.head ?? [0, 0, 0];
  const rise = Math.max(
    look.hat ? (hats[look.hat].rise ?? 0) : 0,
    look.hair === 'towering' || look.head === 'rabbit' || look.extras?.some((extra) => /horn|ant/.test(extra))
      ? 17
      : 0,
  );
  const raised = Math.min(top, rise > 0 && body.head ? y - (38 + rise) * scale : top);
  const snout = look.head === 'dragon' || look.head === 'reptile' ? 8 : 0;
  const side = body.head ? (92 + rise / 2) * scale : Math.hypot(width, height) * 0.96;
  const [middle, level] = body.head
    ? [x + snout * scale, y + (4 - rise / 3) * scale]
    : [left + width / 2, top + height / 2];
  const accent =
    look.holds === 'lightsaber' ? paints.glow : look.outfit === 'armour' ? paints.trim : undefined;
  const reach = (back?.reach ?? 0) * backSpot[2];
  const [from, to] = [Math.min(left, chestX - reach), Math.max(left + width, chestX + reach)];
  return {
    drawing: [
      ...placed(backSpot, 90, back?.behind?.(paints)),
      ...onHead(behind),
      ...body.draw(paints, look),
      ...onChest(strapped ? back?.front(paints) : []),
      ...(look.extras ?? []).flatMap((extra) => {
        const { chest, pinned } = extras[extra];
        return placed(pinned && !isPerson ? [chestX, chestY + 10, 0.8] : body.chest, 90, chest?.(paints));
      }),
      ...onHead(front),
      ...(body.over?.(paints) ?? []),
      ...(look.holds === 'pistols' && isPerson
        ? onChest(moved('translate(25 100) scale(-1 1) rotate(20)', [...tool, fist]))
        : []),
    ],
    held:
      tool.length > 0 || isPerson
        ? [...moved('rotate(12)', tool), ...(look.holds === 'shield' ? [] : [fist])]
        : [],
    hand: body.hand ?? [0, 0],
    box: [from, raised, to - from, top + height - raised],
    crop: body.crop ?? [middle - side / 2, level - side / 2, side, side],
    paints,
    accent: accent === 'rainbow' ? undefined : accent,
  };
}

const sketches = new Map<string, Sketch>();

/** Two hundred droids share one drawing. */
export function sketch(look: PartsLook): Sketch {
  const key = JSON.stringify(look);
  if (sketches.size > 500) sketches.clear();
  const known = sketches.get(key);
  if (known) return known;
  const [full, body] = [inFull(look), bodyNamed(look.body)];
  if (!body || (full.head && !headNamed(full.head))) return draw({ body: 'ghost' }, unseen);
  const made = draw(full, body);
  sketches.set(key, made);
  return made;
}

/** How much room a figure takes, where an ordinary person is 1 tall. */
export function extentOf(look: Look): { width: number; height: number } {
  const [, , width, height] = 'picture' in look ? [0, 0, PERSON, PERSON] : sketch(look).box;
  const scale = scales[('picture' in look ? look : inFull(look)).size ?? 'medium'] / PERSON;
  return { width: width * scale, height: height * scale };
}
