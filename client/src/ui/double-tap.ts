const deafMs = 350;
let last: MouseEvent | undefined;

function buttonAt({ clientX, clientY }: MouseEvent): HTMLElement | null | undefined {
  return document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('button, a, summary');
}

/**
 * Children tap twice. For a moment after a tap, whatever button is under that spot ignores another:
 * the same one, or one that has just taken its place. Buttons inside `data-repeats` are meant to be drummed on.
 */
export function guardDoubleTap(event: MouseEvent): void {
  const { detail, target, timeStamp } = event;
  if (detail === 0 || !(target instanceof Element) || target.closest('[data-repeats]')) return;
  // A busy phone gets to the second tap late, when the button is awake again. It still knows when the tap was made.
  if (last && timeStamp - last.timeStamp < deafMs && buttonAt(last)?.contains(target)) {
    event.preventDefault();
    return event.stopPropagation();
  }
  last = event;
  const deafened = new Set<HTMLElement>();
  let frame = 0;
  const watch = (): void => {
    const button = buttonAt(event);
    if (button) deafened.add(button).forEach(({ style }) => (style.pointerEvents = 'none'));
    frame = requestAnimationFrame(watch);
  };
  watch();
  setTimeout(() => {
    cancelAnimationFrame(frame);
    deafened.forEach(({ style }) => style.removeProperty('pointer-events'));
  }, deafMs);
}
