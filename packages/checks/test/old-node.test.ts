import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { installed, programPath } from '@openagentemail/testkit/peers/installed'
import { SERVER_BIN } from '@openagentemail/testkit/program'
import { expect, test } from 'vitest'
import { ROOT } from './commands.ts'

test.skipIf(!installed('node18')).each([
  ['the server', SERVER_BIN, '--help'],
  ['npm start', join(ROOT, 'scripts/run.mjs'), 'start', '--help'],
])('on an older Node, %s says which one it needs', (_, ...args) => {
  expect(spawnSync(programPath('node18'), args, { encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^OpenAgentEmail needs Node 26 or later\. This is Node 18\.[\d.]+\n$/),
  })
})
