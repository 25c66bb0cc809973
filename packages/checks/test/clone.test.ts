import { cpSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT, run, useFolder } from './commands.ts'

const clone = useFolder()
const cache = useFolder()

test('npx in a built clone runs the command, and neither installs nor builds', async () => {
  // With no lockfile and no sources, either would fail.
  for (const file of ['package.json', 'scripts/run.mjs']) cpSync(join(ROOT, file), join(clone, file))
  mkdirSync(join(clone, 'apps/api/dist'), { recursive: true })
  writeFileSync(join(clone, 'apps/api/dist/index.js'), '#!/usr/bin/env node\nconsole.log(process.argv[2])')
  // Inherited from `npm test`, the user agent would be pnpm's.
  const env = { npm_config_user_agent: undefined, npm_config_local_prefix: undefined }
  expect(await run(clone, 'npx', ['--offline', `--cache=${cache}`, 'openagentemail', 'demo'], env)).toBe(
    'demo\n',
  )
})
