import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Browser and server tests spend much of their time waiting, so two cores can take three at once.
    maxWorkers: 3,
    // These only catch a hang. No test measures speed.
    testTimeout: 180_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
    include: ['{shared,server,client}/src/**/*.test.ts', 'test/**/*.test.ts'],
  },
});
