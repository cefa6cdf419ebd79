import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{client,core,db,server,seed,scripts,test}/**/*.test.ts'],
    // The default leaves one core idle, which on two is half of them.
    maxWorkers: '100%',
    // Many tests start the built command. The limit only ends a hang; no test measures speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
