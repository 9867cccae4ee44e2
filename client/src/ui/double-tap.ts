const deafMs = 350;

/**
 * Children tap twice. For a moment after a tap, whatever button is under that spot ignores another:
 * the same one, or one that has just taken its place. Buttons inside `data-repeats` are meant to be drummed on.
 */
export function guardDoubleTap({ clientX, clientY, detail, target }: MouseEvent): void {
  if (detail === 0 || !(target instanceof Element) || target.closest('[data-repeats]')) return;
  const deafened = new Set<HTMLElement>();
  let frame = 0;
  const watch = (): void => {
    const button = document.elementFromPoint(clientX, clientY)?.closest('button');
    if (button) deafened.add(button).forEach(({ style }) => (style.pointerEvents = 'none'));
    frame = requestAnimationFrame(watch);
  };
  watch();
  setTimeout(() => {
    cancelAnimationFrame(frame);
    deafened.forEach(({ style }) => style.removeProperty('pointer-events'));
  }, deafMs);
}
