import { defineConfig } from 'tsdown'
import { thirdPartyNotices } from '../../scripts/notices.mjs'

const core = '../../packages/core/src'
const attachments = '../../packages/attachments'

export default defineConfig({
  // Flat, because core finds its threads and migrations beside the file that uses them.
  entry: {
    index: 'src/index.ts',
    'database-thread': `${core}/database/embedded/database-thread.ts`,
    'create-database': `${core}/database/embedded/create-database.ts`,
    'mail-thread': `${core}/messages/mail-thread.ts`,
    'attachment-process': `${attachments}/src/worker/attachment-process.ts`,
  },
  copy: [
    `${core}/database/migrations`,
    `${attachments}/node_modules/pdfjs-dist/cmaps`,
    { from: '../dashboard/dist', rename: 'ui' },
  ],
  // Everything but `dependencies` is bundled. Those load files of their own at run time.
  deps: { onlyBundle: false },
  plugins: [thirdPartyNotices('dist')],
  dts: false,
  shims: true,
  fixedExtension: false,
})
