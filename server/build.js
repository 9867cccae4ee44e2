import { rmSync } from 'node:fs';
import { build } from 'esbuild';

const outdir = '../dist/server';

rmSync(outdir, { recursive: true, force: true });

// Root overrides do not reach people who install the package, so everything but native code is bundled.
await build({
  entryPoints: ['src/cli/main.ts'],
  outdir,
  bundle: true,
  splitting: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  keepNames: true,
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
  external: ['better-sqlite3', '@pm2/io', 'bufferutil', 'utf-8-validate', 'msgpackr-extract'],
  logLevel: 'warning',
});
