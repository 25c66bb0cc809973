import { defineConfig } from 'vitest/config'

// The tests in test/ drive the built server, so build it first: `npm test` does.
export default defineConfig({ test: { testTimeout: 300_000, hookTimeout: 120_000 } })
