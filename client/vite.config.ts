import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type UserConfig } from 'vite';
import { chunks } from './build/chunks.ts';
import { patientImports } from './build/patient-imports.ts';
import { precompress } from './build/precompress.ts';
import { singlePage } from './build/single-page.ts';
import { gameSprites, iconSprite } from './build/sprite.ts';

const server = `http://localhost:${process.env.CANTINA_PORT ?? 2567}`;
const output = { outDir: '../dist/client', target: ['safari16', 'chrome111', 'firefox115'] };

const app: UserConfig = {
  base: './',
  resolve: {
    alias: [
      // The usual build tries `new Function` as it loads, which the page's security policy forbids.
      { find: /^@colyseus\/msgpackr$/, replacement: '@colyseus/msgpackr/index-no-eval' },
      // Their builds for browsers are not modules, so nothing unused could be left out of them.
      ...['colyseus.js', '@colyseus/schema'].map((find) => ({
        find,
        replacement: fileURLToPath(import.meta.resolve(find)),
      })),
    ],
  },
  plugins: [svelte(), gameSprites(), iconSprite(), patientImports(), chunks(), precompress()],
  build: { ...output, emptyOutDir: true, assetsInlineLimit: 0, reportCompressedSize: false },
  // Colyseus's sockets are at /<process>/<room>?sessionId=…
  server: { proxy: { '/api': server, '^/[^/]+/[^/]+\\?sessionId=': { target: server, ws: true } } },
};

/** The shell that "Save as a web page" fills with a log. */
const offline: UserConfig = {
  plugins: [svelte(), gameSprites(), singlePage('offline.html')],
  publicDir: false,
  build: {
    ...output,
    emptyOutDir: false,
    lib: { entry: 'src/replay/offline.ts', formats: ['iife'], name: 'cantina' },
  },
};

/** The storybook's printing press: one module that needs no page, with every style, font and backdrop inside it. */
const press: UserConfig = {
  plugins: [svelte({ emitCss: false }), gameSprites()],
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ...output,
    emptyOutDir: false,
    minify: true,
    assetsInlineLimit: Infinity,
    ssr: 'src/storybook/press.ts',
    rolldownOptions: { output: { codeSplitting: false } },
  },
};

const others: Record<string, UserConfig> = { offline, press };

export default defineConfig(({ mode }) => others[mode] ?? app);
