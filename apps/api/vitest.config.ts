import { defineConfig } from 'vitest/config'

// The tests in test/ drive the built server, so build it first: `npm test` does.
export default defineConfig({ test: { maxWorkers: 2, testTimeout: 90_000, hookTimeout: 120_000 } })
