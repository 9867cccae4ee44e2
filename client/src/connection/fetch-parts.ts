const retryMs = 1000;
const fetched = new Map<string, Promise<void>>();

async function fetchPatiently(url: string): Promise<void> {
  for (;;) {
    try {
      const response = await fetch(url);
      await response.arrayBuffer();
      // A tunnel answers for a server that is down with a 5xx. Waiting would not mend anything else.
      if (response.status < 500) return;
    } catch {
      // The link is down.
    }
    await new Promise((resolve) => setTimeout(resolve, retryMs));
  }
}

/**
 * A browser never retries a script that failed to load, short of a reload. So the files of a lazily loaded part
 * are first fetched into its cache, for as long as that takes. The build calls this before each `import()`.
 * @public
 */
export async function fetchParts(files: readonly string[] = [], base: string): Promise<void> {
  const urls = files.map((file) => new URL(file, base).href);
  for (const url of urls) if (!fetched.has(url)) fetched.set(url, fetchPatiently(url));
  await Promise.all(urls.map((url) => fetched.get(url)));
}
