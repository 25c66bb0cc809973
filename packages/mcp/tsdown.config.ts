import { defineConfig } from 'tsdown'

// The stdio bin: one file with nothing to resolve, so that it starts quickly, and on Node 18.
export default defineConfig({
  entry: 'src/main.ts',
  outDir: 'bin',
  dts: false,
  fixedExtension: false,
  target: 'node18',
  deps: { alwaysBundle: [/./], onlyBundle: false },
})
