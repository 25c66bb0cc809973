import { defineConfig } from 'vitest/config'

// The *.check.ts files are slow or need the npm registry, so each has an npm script of its own.
export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'check' ? 'test/*.check.ts' : 'test/*.test.ts'],
    testTimeout: 180_000,
    hookTimeout: 600_000,
  },
}))
