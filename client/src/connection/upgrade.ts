/** Reloads a page that was left open while the server was upgraded. Its unsent taps are kept. */
export function reloadFor(app: string | null): boolean {
  if (!app || import.meta.env.DEV || [...document.scripts].some(({ src }) => src.endsWith(app))) return false;
  // Once for each build and tab, or a cache that kept serving the old page would cause a loop.
  if (history.state?.app === app) return false;
  history.replaceState({ dialogs: history.state?.dialogs, app }, '');
  location.reload();
  return true;
}
