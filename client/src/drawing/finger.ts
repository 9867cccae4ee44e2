import type { Attachment } from 'svelte/attachments';
import type { Spot } from '@cantina/shared/table/pictures/sheet.ts';

export interface Touch {
  move(to: Spot): void;
  /** `off` is true where the finger has left the paper. */
  lift(off: boolean): void;
}

/** A finger that has moved less than this has not moved. */
const leastStep = 5;

/** Where a pointer is on an SVG, by its view box. Beyond the edge counts as on the edge. */
export function spotUnder({ clientX, clientY }: MouseEvent, svg: SVGSVGElement): Spot & { off: boolean } {
  const [seen, { width, height }] = [svg.getBoundingClientRect(), svg.viewBox.baseVal];
  const scale = Math.min(seen.width / width, seen.height / height);
  const x = (clientX - seen.x - seen.width / 2) / scale + width / 2;
  const y = (clientY - seen.y - seen.height / 2) / scale + height / 2;
  const within = (value: number, most: number): number => Math.round(Math.max(0, Math.min(most, value)));
  return { x: within(x, width), y: within(y, height), off: x < 0 || y < 0 || x > width || y > height };
}

/** Follows one finger, pen or mouse at a time, so that a resting hand draws nothing. */
export function finger(press: (at: Spot) => Touch | undefined): Attachment<SVGSVGElement> {
  return (svg) => {
    let held: { readonly id: number; readonly touch: Touch; at: Spot } | undefined;

    function down(event: PointerEvent): void {
      const { off, ...at } = spotUnder(event, svg);
      const touch = held || off || event.button > 0 ? undefined : press(at);
      if (!touch) return;
      held = { id: event.pointerId, touch, at };
      svg.setPointerCapture(event.pointerId);
    }

    function move(event: PointerEvent): void {
      const { off: _, ...to } = spotUnder(event, svg);
      if (held?.id !== event.pointerId || Math.hypot(to.x - held.at.x, to.y - held.at.y) < leastStep) return;
      held.at = to;
      held.touch.move(to);
    }

    function up(event: PointerEvent): void {
      if (held?.id !== event.pointerId) return;
      const { touch } = held;
      held = undefined;
      touch.lift(event.type === 'pointerup' && spotUnder(event, svg).off);
    }

    const listening = new AbortController();
    const { signal } = listening;
    svg.addEventListener('pointerdown', down, { signal });
    svg.addEventListener('pointermove', move, { signal });
    for (const end of ['pointerup', 'pointercancel', 'lostpointercapture'] as const)
      svg.addEventListener(end, up, { signal });
    return () => listening.abort();
  };
}
