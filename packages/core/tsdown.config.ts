import { defineConfig } from 'tsdown'
import { thirdPartyNotices } from '../../scripts/notices.mjs'

export default defineConfig({
  // Flat, because threads and migrations are found beside the file that uses them.
  entry: {
    index: 'src/index.ts',
    settings: 'src/settings.ts',
    'database-thread': 'src/database/embedded/database-thread.ts',
    'create-database': 'src/database/embedded/create-database.ts',
    'mail-thread': 'src/messages/mail-thread.ts',
  },
  copy: ['src/database/migrations'],
  plugins: [thirdPartyNotices('dist')],
  dts: true,
  // Or the types keep an empty import of drizzle, whose own types do not compile in a strict program.
  treeshake: { moduleSideEffects: 'no-external' },
  fixedExtension: false,
})
