// Children tap twice. The second tap must not act on the same button, nor on whatever has just taken its place.
// Buttons inside `data-repeats` are meant to be drummed on.

const deafMs = 350;
/** Less than half of the smallest button. */
const nearPx = 20;
const controls = 'button, a, summary';

/** The latest click on a control, and where the finger really was: a browser moves a near miss onto its target. */
let last: { readonly click: MouseEvent; readonly finger: MouseEvent } | undefined;
let down: PointerEvent | undefined;
let isEcho = false;

function controlAt({ clientX, clientY }: MouseEvent): HTMLElement | null | undefined {
  return document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>(controls);
}

/** It goes by the taps' own times, since a busy phone gets to the second one long after it was made. */
function echoesLast({ timeStamp, clientX, clientY, target }: PointerEvent): boolean {
  if (!last || timeStamp - last.click.timeStamp >= deafMs) return false;
  const near = Math.hypot(clientX - last.finger.clientX, clientY - last.finger.clientY) < nearPx;
  return near || (target instanceof Node && Boolean(controlAt(last.click)?.contains(target)));
}

/** For a moment, whatever control is under a click neither lights up nor takes another. */
function deafen(click: MouseEvent): void {
  const deafened = new Set<HTMLElement>();
  let frame = 0;
  const watch = (): void => {
    const control = controlAt(click);
    if (control) deafened.add(control).forEach(({ style }) => (style.pointerEvents = 'none'));
    frame = requestAnimationFrame(watch);
  };
  watch();
  setTimeout(() => {
    cancelAnimationFrame(frame);
    deafened.forEach(({ style }) => style.removeProperty('pointer-events'));
  }, deafMs);
}

/** For the window's `pointerdown`, `pointerup` and `click`, as they are captured. */
export function guardDoubleTap(event: MouseEvent): void {
  const { type, detail, target } = event;
  // A keyboard or a screen reader clicks with no finger.
  if (type === 'click' && detail === 0) return;
  if (type === 'pointerdown' && event instanceof PointerEvent) [down, isEcho] = [event, echoesLast(event)];
  if (isEcho) {
    event.preventDefault();
    return event.stopImmediatePropagation();
  }
  if (type !== 'click' || !(target instanceof Element) || target.closest('[data-repeats]')) return;
  last = target.closest(controls) ? { click: event, finger: down ?? event } : undefined;
  deafen(event);
}
