import { limits } from '@cantina/shared/engine/limits.ts';
import { drop, type ById, type Id } from '@cantina/shared/engine/records.ts';
import {
  strokesOn,
  type Ink,
  type Pen,
  type Spot,
  type Stroke,
} from '@cantina/shared/table/pictures/sheet.ts';
import type { Gestures } from '../map/gestures.svelte.ts';
import type { TableContext } from '../table/context.svelte.ts';
import type { Touch } from './finger.ts';
import { isRubbed } from './ink.ts';

export const faceSize = 130;

/** One person's hand on the shared sheet. What it does shows at once, and stays until the table has answered. */
export class Sketcher {
  pen = $state.raw<Pen>({ colour: 'red', nib: 'thin' });
  tool = $state<'pen' | 'eraser' | 'pointer'>('pen');
  rubbed = $state.raw<Id[]>([]);
  carried = $state.raw<ById<Spot>>({});
  private drawing = $state.raw<Ink>();
  private sent = $state.raw<Ink[]>([]);

  constructor(
    private readonly context: TableContext,
    private readonly sheet: string,
    private readonly gestures: Gestures,
    private readonly isInSight: (face: Id) => boolean,
  ) {}

  get wet(): Ink[] {
    return this.drawing ? [...this.sent, this.drawing] : this.sent;
  }

  /** This person's newest stroke. */
  get latest(): Stroke | undefined {
    return this.standing().findLast(({ seat }) => seat === this.context.viewer.seat);
  }

  private standing(): Stroke[] {
    return strokesOn(this.context.view.table, this.sheet).filter(({ id }) => !this.rubbed.includes(id));
  }

  press(at: Spot): Touch | undefined {
    if (this.tool === 'pointer') return void this.gestures.ping(at);
    if (this.tool === 'eraser') return this.rub(at);
    const [face] =
      Object.entries(this.context.view.table.faces[this.sheet] ?? {}).findLast(
        ([id, { x, y }]) => this.isInSight(id) && Math.hypot(x - at.x, y - at.y) < faceSize * 0.6,
      ) ?? [];
    return face ? this.carry(face) : this.draw(at);
  }

  async place(face: Id, at: Spot | null): Promise<void> {
    await this.context.send({ type: 'place-face', sheet: this.sheet, face, at });
  }

  async erase(strokes: readonly Id[]): Promise<void> {
    if (strokes.length === 0) return;
    this.rubbed = [...this.rubbed, ...strokes];
    await this.context.send({ type: 'erase-strokes', strokes });
    this.rubbed = this.rubbed.filter((id) => !strokes.includes(id));
  }

  private draw(from: Spot): Touch {
    const begin = ({ x, y }: Spot): Ink => ({ ...this.pen, points: [x, y] });
    let ink = (this.drawing = begin(from));
    this.gestures.ink(ink);
    return {
      move: (to) => {
        ink = { ...ink, points: [...ink.points, to.x, to.y] };
        // A long line is logged as several, end to end.
        if (ink.points.length >= 2 * limits.strokePoints) {
          void this.finish(ink);
          ink = begin(to);
        }
        this.gestures.ink((this.drawing = ink));
      },
      lift: () => {
        this.drawing = undefined;
        void this.finish(ink);
      },
    };
  }

  private async finish(ink: Ink): Promise<void> {
    this.sent = [...this.sent, ink];
    await this.context.send({ type: 'sketch', sheet: this.sheet, ...ink });
    this.sent = this.sent.filter((other) => other !== ink);
    if (!this.drawing) this.gestures.ink({ ...ink, points: [] });
  }

  private rub(start: Spot): Touch {
    const { isMc, viewer } = this.context;
    const taken: Id[] = [];
    let from = start;
    const move = (to: Spot): void => {
      const under = this.standing()
        .filter((stroke) => (isMc || stroke.seat === viewer.seat) && isRubbed(stroke, from, to))
        .map(({ id }) => id);
      taken.push(...under);
      [this.rubbed, from] = [[...this.rubbed, ...under], to];
    };
    move(start);
    return { move, lift: () => void this.erase(taken) };
  }

  private carry(face: Id): Touch {
    return {
      move: (to) => {
        this.carried = { ...this.carried, [face]: to };
        this.gestures.drag(face, to);
      },
      lift: (off) => void this.putDown(face, off),
    };
  }

  private async putDown(face: Id, off: boolean): Promise<void> {
    const at = this.carried[face];
    if (!at) return;
    await this.place(face, off ? null : at);
    if (this.carried[face] !== at) return;
    this.carried = drop(this.carried, face);
    this.gestures.drag(face, null);
  }
}
