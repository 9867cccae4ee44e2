import type { Plugin } from 'vite';

/**
 * One script for the front page, one for a table, and one for each game or set of games. Left alone, each module
 * that a lazy part also uses is cut into a file of its own, and dozens of small files compress badly.
 */
export function chunks(): Plugin {
  const names = new Map<string, string>();
  const groups = [{ name: (id: string) => names.get(id), debugName: 'pages' }];
  return {
    name: 'chunks',
    apply: 'build',
    config: () => ({
      build: {
        rolldownOptions: { output: { codeSplitting: { includeDependenciesRecursively: false, groups } } },
      },
    }),
    buildEnd(error) {
      if (error) return;
      const all = [...this.getModuleIds()];
      const neededBy = (file: string): Set<string> => {
        const found = new Set(all.filter((id) => id.endsWith(file)));
        if (found.size === 0) this.error(`${file} has moved, so this plugin must change too.`);
        for (const id of found) for (const next of this.getModuleInfo(id)?.importedIds ?? []) found.add(next);
        return found;
      };
      const users = new Map<string, string[]>();
      for (const game of all.flatMap((id) => /\/rulesets\/([\w-]+)\/screens\.ts$/.exec(id)?.[1] ?? []))
        for (const id of neededBy(`/${game}/screens.ts`)) users.set(id, [...(users.get(id) ?? []), game]);
      // What most games need comes with the table.
      for (const [id, games] of users) names.set(id, games.length > 2 ? 'table' : `game-${games.join('-')}`);
      for (const id of neededBy('/TablePage.svelte')) names.set(id, 'table');
      for (const id of neededBy('/index.html')) names.set(id, 'front');
    },
  };
}
