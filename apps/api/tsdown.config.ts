import { defineConfig } from 'tsdown'

const core = '../../packages/core/src'

export default defineConfig({
  // Flat, because core finds its threads and migrations beside the file that uses them.
  entry: {
    index: 'src/index.ts',
    'database-thread': `${core}/database/embedded/database-thread.ts`,
    'create-database': `${core}/database/embedded/create-database.ts`,
    'mail-thread': `${core}/messages/mail-thread.ts`,
  },
  copy: [`${core}/database/migrations`, { from: '../dashboard/dist', rename: 'ui' }],
  // Everything but `dependencies` is bundled. Those load files of their own at run time.
  deps: { onlyBundle: false },
  dts: false,
  shims: true,
  fixedExtension: false,
})
