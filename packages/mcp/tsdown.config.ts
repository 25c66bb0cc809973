import { defineConfig } from 'tsdown'
import { thirdPartyNotices } from '../../scripts/notices.mjs'

// The stdio bin: one file with nothing to resolve, so that it starts quickly, and on Node 18.
export default defineConfig({
  entry: 'src/main.ts',
  outDir: 'bin',
  plugins: [thirdPartyNotices('bin')],
  dts: false,
  fixedExtension: false,
  target: 'node18',
  deps: { alwaysBundle: [/./], onlyBundle: false },
})
