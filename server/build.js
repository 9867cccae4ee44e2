import { rmSync } from 'node:fs';
import { build } from 'esbuild';

const outdir = '../dist/server';

rmSync(outdir, { recursive: true, force: true });

/** Colyseus starts PM2's agent, with its timers, wherever it is installed. */
const withoutPm2 = {
  name: 'without-pm2',
  setup(bundler) {
    bundler.onResolve({ filter: /^@pm2\/io$/ }, ({ path }) => ({ path, namespace: 'absent' }));
    bundler.onLoad({ filter: /./, namespace: 'absent' }, () => ({
      contents: 'export default { metric() {} };',
    }));
  },
};

// Root overrides do not reach people who install the package, so everything but native code is bundled.
await build({
  entryPoints: ['src/cli/main.ts', 'src/cli/program.ts', 'src/http/pack-reader.ts'],
  entryNames: '[name]',
  outdir,
  bundle: true,
  splitting: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  // The dice library only does plain sums, and the whole of mathjs takes half a second to load.
  alias: { mathjs: 'mathjs/number' },
  // No keepNames: nothing needs it, and it slows the making of every closure.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
  plugins: [withoutPm2],
  external: ['better-sqlite3', 'pg-native', 'bufferutil', 'utf-8-validate', 'msgpackr-extract'],
  logLevel: 'warning',
});
