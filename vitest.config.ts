import { defineConfig } from 'vitest/config';

/** These hold no state between files, so they can share one load of the five games. */
const pure = [
  '{shared,server,client}/src/**/*.test.ts',
  'test/simulation/*.test.ts',
  'test/faults/{fuzz,permissions,storm}.test.ts',
  'test/packs/{reader,shipped}.test.ts',
];

export default defineConfig({
  test: {
    // Browser and server tests spend much of their time waiting, so two cores can take three at once.
    maxWorkers: 3,
    globalSetup: 'test/hosting/skipped.ts',
    // These only catch a hang. No test measures speed.
    testTimeout: 300_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
    projects: [
      { extends: true, test: { name: 'pure', include: pure, isolate: false } },
      {
        extends: true,
        test: { name: 'real', include: ['test/**/*.test.ts'], exclude: [...pure, '**/node_modules'] },
      },
    ],
  },
});
