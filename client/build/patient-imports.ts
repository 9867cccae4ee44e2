import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const helper = '\0vite/preload-helper.js';
const exported = 'export const __vitePreload =';
const fetcher = fileURLToPath(new URL('../src/connection/fetch-parts.ts', import.meta.url));

/** Makes every `import()` wait until its files are in hand, by wrapping the helper that Vite puts round each. */
export function patientImports(): Plugin {
  return {
    name: 'patient-imports',
    apply: 'build',
    // Vite lists no files for a chunk that needs no others.
    config: () => ({
      build: {
        modulePreload: {
          resolveDependencies: (file, others, { hostType }) =>
            hostType === 'js' ? [...new Set([file, ...others])] : others,
        },
      },
    }),
    transform(code, id) {
      if (id !== helper) return undefined;
      if (!code.includes(exported)) this.error('Vite’s preload helper has changed, so this plugin must too.');
      return `import { fetchParts } from ${JSON.stringify(fetcher)};
        ${code.replace(exported, 'const preloadNow =')};
        ${exported} (load, files, base) => fetchParts(files, base).then(() => preloadNow(load, files, base));`;
    },
  };
}
