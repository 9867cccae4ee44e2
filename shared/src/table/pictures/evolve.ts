import { drop, keep, put, toggled } from '../../engine/records.ts';
import type { Look } from '../looks/schema.ts';
import type { Story, Table } from '../state.ts';
import type { PictureEvent, PictureStoryEvent } from './schemas.ts';
import type { Stroke } from './sheet.ts';

/** Sheets that were put away lose their oldest strokes, so that the state cannot grow with the log. */
const strokesKept = 600;

function withStroke({ strokes }: Table, stroke: Stroke): Table['strokes'] {
  const all = Object.values(strokes);
  const oldest = all.length >= strokesKept ? all.find(({ sheet }) => sheet !== stroke.sheet) : undefined;
  return put(oldest ? drop(strokes, oldest.id) : strokes, stroke);
}

function wiped(table: Table, sheet: string): Table {
  const strokes = keep(table.strokes, (stroke) => stroke.sheet !== sheet);
  return { ...table, strokes, faces: drop(table.faces, sheet) };
}

function shared(table: Table, picture: string): Table {
  return { ...table, shown: toggled(table.shown, picture, true), handedIn: drop(table.handedIn, picture) };
}

/** Whatever looked like the picture goes back to its own look. */
export function withoutPicture(table: Table, picture: string): Table {
  const other = ({ look }: { look: Look | null }): boolean =>
    !(look && 'picture' in look && look.picture === picture);
  return {
    ...wiped(table, picture),
    picture: table.picture === picture ? null : table.picture,
    shown: toggled(table.shown, picture, false),
    pictures: drop(table.pictures, picture),
    handedIn: drop(table.handedIn, picture),
    looks: keep(table.looks, other),
    secretLooks: keep(table.secretLooks, other),
  };
}

export function evolvePictures(table: Table, event: PictureEvent): Table {
  switch (event.type) {
    case 'table.picture-added':
      return { ...table, pictures: { ...table.pictures, [event.picture]: event.name } };
    case 'table.picture-handed-in': {
      const { picture, seat, name } = event;
      return { ...table, handedIn: { ...table.handedIn, [picture]: { seat, name } } };
    }
    case 'table.picture-kept':
      return { ...table, handedIn: drop(table.handedIn, event.picture) };
    case 'table.picture-shown': {
      const { picture } = event;
      return { ...(picture ? shared(table, picture) : table), picture, blank: false };
    }
    case 'table.picture-shared':
      return shared(table, event.picture);
    case 'table.picture-deleted':
      return withoutPicture(table, event.picture);
    case 'table.sheet-shown':
      return { ...table, picture: null, blank: true };
    case 'table.sketch-drawn':
      return { ...table, strokes: withStroke(table, event.stroke) };
    case 'table.sketch-erased':
      return { ...table, strokes: keep(table.strokes, ({ id }) => !event.strokes.includes(id)) };
    case 'table.sketch-face-placed': {
      const { sheet, face, at } = event;
      const others = drop(table.faces[sheet] ?? {}, face);
      return { ...table, faces: { ...table.faces, [sheet]: at ? { ...others, [face]: at } : others } };
    }
    case 'table.sketch-wiped':
      return wiped(table, event.sheet);
  }
}

export function evolvePictureStory(story: Story, event: PictureStoryEvent): Story {
  const { picture: _, ...mood } = story.scene?.mood ?? {};
  const { picture } = event;
  return { ...story, scene: story.scene && { ...story.scene, mood: picture ? { ...mood, picture } : mood } };
}
