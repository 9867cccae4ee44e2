import { Refusal } from '@cantina/shared/engine/refusal.ts';

interface Notice {
  readonly text: string;
  readonly tone: 'good' | 'bad';
}

/** One short message at a time, shown in whichever layer is on top. */
class Notices {
  current = $state.raw<Notice>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  show(text: string, tone: Notice['tone'] = 'bad'): void {
    this.current = { text, tone };
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.clear(), tone === 'good' ? 3000 : 10_000);
  }

  clear(): void {
    this.current = undefined;
  }
}

export const notices = new Notices();

export function messageOf(error: unknown): string {
  return error instanceof Refusal ? error.message : 'That did not work. Check your connection and try again.';
}

/** Runs something that a tap started, and tells the person if it fails. */
export async function attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    notices.show(messageOf(error));
    return undefined;
  }
}
