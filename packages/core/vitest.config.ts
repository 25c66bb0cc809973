import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    // Most of a test's time is spent waiting on a peer.
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
})
