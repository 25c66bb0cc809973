import { defineConfig } from 'tsdown'
import root from '../../package.json' with { type: 'json' }
import { thirdPartyNotices } from '../../scripts/notices.mjs'
import attachments from '../attachments/tsdown.config.ts'
import core from './tsdown.config.ts'

// An install from git is one package, with none of the others beside it. This is its copy of core.
export default defineConfig({
  ...core,
  outDir: 'standalone',
  entry: {
    ...core.entry,
    'attachment-process': `../attachments/${attachments.entry['attachment-process']}`,
  },
  copy: [...core.copy, ...attachments.copy.map((folder) => `../attachments/${folder}`)],
  deps: {
    alwaysBundle: (id) => !Object.keys(root.dependencies).some((name) => `${id}/`.startsWith(`${name}/`)),
    onlyBundle: false,
  },
  plugins: [thirdPartyNotices('standalone')],
  tsconfig: '../../tsconfig.standalone.json',
  dts: { eager: true },
  shims: true,
})
