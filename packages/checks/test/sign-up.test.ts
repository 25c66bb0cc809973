import { readFile, symlink, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { launchOptions } from '@openagentemail/testkit/browser'
import { installed } from '@openagentemail/testkit/peers/installed'
import { ADMIN_KEY, startServer } from '@openagentemail/testkit/server'
import { describe, expect, test } from 'vitest'
import { ROOT, run, useFolder } from './commands.ts'
import { startSignUpSite } from './sign-up-site.ts'

describe.skipIf(!installed('chromium'))('the client’s README', () => {
  const project = useFolder()

  test('has a Playwright test that signs up', async () => {
    await using server = await startServer()
    using site = await startSignUpSite(server.deliver)
    const readme = await readFile(join(ROOT, 'packages/client/README.md'), 'utf8')
    const [, example] = /## A sign-up test.*?```ts\n(.*?)```/s.exec(readme)
    const config = { timeout: 90_000, use: { baseURL: site.url, launchOptions: launchOptions() } }
    await writeFile(join(project, 'package.json'), '{ "type": "module" }')
    await writeFile(join(project, 'playwright.config.js'), `export default ${JSON.stringify(config)}`)
    await writeFile(join(project, 'sign-up.spec.ts'), example)
    await symlink(join(ROOT, 'packages/checks/node_modules'), join(project, 'node_modules'))

    const output = await run(project, process.execPath, ['node_modules/@playwright/test/cli.js', 'test'], {
      OPENAGENTEMAIL_API_URL: server.url,
      OPENAGENTEMAIL_API_KEY: ADMIN_KEY,
    })
    expect(output).toContain('1 passed')
    expect(site.verified).toEqual([expect.stringMatching(/@agents\.test$/)])
  })
})
