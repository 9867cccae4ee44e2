/** Keeps the screen on where the browser allows, which plain HTTP does not. Returns the way to stop. */
export function stayAwake(): () => void {
  const listening = new AbortController();
  let held: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);

  function hold(): void {
    held = held.then((lock) =>
      lock?.released === false ? lock : navigator.wakeLock.request('screen').catch(() => undefined),
    );
  }

  if ('wakeLock' in navigator) {
    hold();
    // A hidden page loses its lock, and Safari may want a tap before it gives one.
    for (const type of ['visibilitychange', 'click'])
      document.addEventListener(type, hold, { signal: listening.signal });
  }
  return () => {
    listening.abort();
    void held.then((lock) => lock?.release());
  };
}
