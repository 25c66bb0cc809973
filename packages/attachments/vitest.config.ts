import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    testTimeout: 120_000,
    // The extracting process loads its TypeScript itself.
    execArgv: ['--import', new URL('./test/load-typescript.mjs', import.meta.url).href],
  },
})
