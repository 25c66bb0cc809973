import { defineConfig } from 'tsdown'

export default defineConfig({
  entry: { index: 'src/index.ts', 'attachment-process': 'src/worker/attachment-process.ts' },
  copy: ['node_modules/pdfjs-dist/cmaps'],
  dts: true,
  fixedExtension: false,
})
