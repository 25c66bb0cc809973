import { once } from 'node:events'
import { createServer } from 'node:http'
import { deployPath } from '@openagentemail/testkit/deploy-files'
import { run } from '@openagentemail/testkit/peers/daemon'
import { installed } from '@openagentemail/testkit/peers/installed'
import { startServer } from '@openagentemail/testkit/server'
import { describe, expect, onTestFinished, test } from 'vitest'

describe.skipIf(!installed('systemd'))('the systemd unit', () => {
  const unit = deployPath('openagentemail.service')

  test('has no line that systemd would ignore', async () => {
    const { stderr } = await run('systemd-analyze', ['verify', unit])
    expect(stderr).not.toContain('openagentemail.service')
  })

  test('has an exposure under 2 of 10', async () => {
    const { stdout } = await run('systemd-analyze', ['security', '--offline=true', unit])
    expect(Number(/Overall exposure level.*: ([\d.]+)/.exec(stdout)[1])).toBeLessThan(2)
  })
})

describe('the image’s health check', () => {
  const check = (PORT) =>
    run('bash', [deployPath('healthcheck.sh')], { env: { PATH: process.env.PATH, PORT } }).then(
      () => 0,
      ({ code }) => code,
    )

  test.each([
    ['identities', {}],
    [
      'only accounts',
      { API_KEYS: undefined, AUTH_TOKEN: 'token', ACCOUNTS_FILE: deployPath('no-accounts.json') },
    ],
  ])('passes while a server with %s runs', async (_, env) => {
    await using server = await startServer({ env })
    expect(await check(server.env.PORT)).toBe(0)
    await server.stop()
    expect(await check(server.env.PORT)).toBe(1)
  })

  test('fails while the database is down, although /health answers', async () => {
    const server = createServer(({ url }, response) =>
      response.writeHead(url === '/health' ? 200 : 503).end(),
    )
    onTestFinished(() => server.close())
    await once(server.listen(0, '127.0.0.1'), 'listening')
    expect(await check(server.address().port)).toBe(1)
  })
})
