// These run in the page. They know controls by their roles and names, and nothing of the layout.

export interface Control {
  readonly name: string;
  /** Which of those with this name it is. */
  readonly nth: number;
  readonly role: 'button' | 'tab' | 'fold' | 'textbox';
  /** Pressed, current, or unfolded. */
  readonly on: boolean;
  readonly empty: boolean;
}

export interface Glance {
  /** The titles of the open dialogs, with the top one last. */
  readonly dialogs: string[];
  readonly controls: Control[];
}

interface Eyes {
  glance(): Glance;
  element(control: Control): HTMLElement | undefined;
  /** The middle of a control, once a finger there would reach it. */
  aim(control: Control): Promise<{ x: number; y: number; repeats: boolean } | null>;
  /** Which of these heroes is picked in the same group of controls. */
  heroBeside(control: Control, names: string[]): string | undefined;
  /** The intents that have gone into the outbox since this was last called. */
  takePosted(): Record<string, unknown>[];
  /** Resolves when every tap has been answered and drawn. */
  rest(): Promise<void>;
}

declare global {
  const eyes: Eyes;
}

/** For `addInitScript`. */
export function openEyes(): void {
  const frame = () => new Promise(requestAnimationFrame);
  const dialogs = () => [...document.querySelectorAll('dialog[open]')];
  const roles =
    'button, [role=button], [role=switch], summary, textarea, input:is(:not([type]), [type=text])';

  function nameOf(element: HTMLElement): string {
    const words = element.ariaLabel ?? (element.closest('label') ?? element).textContent ?? '';
    return words.replace(/\s+/g, ' ').replace('(new message)', '').trim();
  }

  function roleOf(element: HTMLElement): Control['role'] {
    if (element.matches('input, textarea')) return 'textbox';
    return element.matches('summary') ? 'fold' : element.closest('nav') ? 'tab' : 'button';
  }

  function found(): [Control, HTMLElement][] {
    const counts = new Map<string, number>();
    return [...(dialogs().at(-1) ?? document).querySelectorAll<HTMLElement>(roles)]
      .filter(
        (each) => each.checkVisibility() && !each.matches(':disabled, [readonly], [aria-disabled=true]'),
      )
      .map((each) => {
        const name = nameOf(each);
        const nth = counts.get(name) ?? 0;
        counts.set(name, nth + 1);
        const on = each.matches('[aria-pressed=true], [aria-current=true], [open] > summary');
        return [{ name, nth, role: roleOf(each), on, empty: 'value' in each && each.value === '' }, each];
      });
  }

  const element: Eyes['element'] = ({ name, nth }) =>
    found().find(([each]) => each.name === name && each.nth === nth)?.[1];

  const posted: Record<string, unknown>[] = [];
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (name, value) {
    if (name.includes('.outbox.')) posted.push(JSON.parse(value).intent);
    setItem.call(this, name, value);
  };

  const eyes: Eyes = {
    element,
    glance: () => ({
      dialogs: dialogs().map(({ ariaLabel }) => ariaLabel ?? ''),
      controls: found().map(([each]) => each),
    }),
    async aim(control) {
      const target = element(control);
      // Frames, not time, so that a busy machine is given longer.
      for (let frames = 0; target?.isConnected && frames < 40; frames++) {
        target.scrollIntoView({ block: 'center', behavior: 'instant' });
        await frame();
        const { left, right, top, bottom } = target.getBoundingClientRect();
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        if (target.contains(document.elementFromPoint(x, y)))
          return { x, y, repeats: target.closest('[data-repeats]') !== null };
      }
      return null;
    },
    heroBeside(control, names) {
      if (names.includes(control.name)) return undefined;
      const picked =
        element(control)?.closest('[role=group]')?.querySelectorAll<HTMLElement>('[aria-pressed=true]') ?? [];
      return [...picked].map(nameOf).find((name) => names.includes(name));
    },
    takePosted: () => posted.splice(0),
    async rest() {
      do await frame();
      while (Object.keys(localStorage).some((name) => name.includes('.outbox.')));
      await frame();
    },
  };
  Object.assign(window, { eyes });
}
