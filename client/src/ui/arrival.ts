/** Ignores taps for a moment, so that one aimed at what was there before cannot land on this. */
export function settle(element: HTMLElement): () => void {
  element.style.pointerEvents = 'none';
  const timer = setTimeout(() => element.style.removeProperty('pointer-events'), 350);
  return () => clearTimeout(timer);
}

export function isTyping(): boolean {
  const active = document.activeElement;
  return (active instanceof HTMLInputElement || active instanceof HTMLTextAreaElement) && active.value !== '';
}

/** Moves the keyboard and screen reader to a new question, unless that would interrupt someone's typing. */
export function takeFocus(element: HTMLElement): void {
  // The pane that holds it may be about to appear.
  requestAnimationFrame(() => {
    if (!isTyping()) element.focus({ preventScroll: true });
  });
}

/** For what takes the place of a button that has just gone, leaving the keyboard nowhere. */
export function catchFocus(element: HTMLElement): void {
  requestAnimationFrame(() => {
    if (document.activeElement === document.body) element.focus({ preventScroll: true });
  });
}
