// A browser may refuse storage, or have none left. Cantina then works until the tab closes.
const memory = new Map<string, string>();
const prefix = 'cantina.';

function stored(name: string): string | null {
  try {
    return localStorage.getItem(prefix + name);
  } catch {
    return null;
  }
}

export function recall<T>(name: string, fallback: T): T {
  try {
    return JSON.parse(memory.get(name) ?? stored(name) ?? 'null') ?? fallback;
  } catch {
    return fallback;
  }
}

export function remember(name: string, value: unknown): void {
  const json = value === undefined ? undefined : JSON.stringify(value);
  memory.delete(name);
  try {
    if (json === undefined) localStorage.removeItem(prefix + name);
    else localStorage.setItem(prefix + name, json);
  } catch {
    if (json !== undefined) memory.set(name, json);
  }
}

/** Everything whose name starts with `group`. Each has its own name, so that tabs never overwrite each other. */
export function recallAll<T>(group: string): T[] {
  const names = new Set(memory.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(prefix)) names.add(key.slice(prefix.length));
  } catch {
    // Memory holds all there is.
  }
  return [...names]
    .filter((name) => name.startsWith(group))
    .flatMap((name) => recall<T | null>(name, null) ?? []);
}
