import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{client,core,db,server,seed,scripts,test}/**/*.test.ts'],
    // The default leaves one core idle, which on two is half of them.
    maxWorkers: '100%',
    // Loading the sources anew for each file would add a quarter to the time. So a test must undo what it fakes.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    // Many tests start the built command. The limit only ends a hang; no test measures speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
