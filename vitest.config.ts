import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // These only catch a hang. No test measures speed.
    testTimeout: 180_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
    include: ['{shared,server,client}/src/**/*.test.ts', 'test/**/*.test.ts'],
  },
});
