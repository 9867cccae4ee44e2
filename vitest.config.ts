import { defineConfig } from 'vitest/config';

/** These replace modules or clocks, or run a server in their own process. The rest share one load of the games. */
const apart = ['test/server/{faults,site,sockets,sync}.test.ts'];

export default defineConfig({
  test: {
    // Browser and server tests spend much of their time waiting, so two cores can take three at once.
    maxWorkers: 3,
    // Folding a log makes many short-lived objects.
    execArgv: ['--max-semi-space-size=64'],
    globalSetup: ['test/hosting/skipped.ts', 'test/simulation/corpus-folder.ts'],
    // These only catch a hang. No test measures speed.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
    projects: [
      { extends: true, test: { name: 'apart', include: apart } },
      {
        extends: true,
        test: {
          name: 'together',
          include: ['{shared,server,client}/src/**/*.test.ts', 'test/**/*.test.ts'],
          exclude: [...apart, '**/node_modules'],
          isolate: false,
        },
      },
    ],
  },
});
