import { prefersReducedMotion } from 'svelte/motion';
import type { TransitionConfig } from 'svelte/transition';

/** A figure flashes, topples and fades. */
export function fall(_: Element, { delay = 0, turn = 90 } = {}): TransitionConfig {
  if (prefersReducedMotion.current) return { duration: 0 };
  return {
    delay,
    duration: 700,
    css: (left, gone) =>
      `transform: rotate(${Math.min(1, gone * 2) * turn}deg); opacity: ${Math.min(1, left * 2)}; filter: brightness(${1 + left})`,
  };
}
