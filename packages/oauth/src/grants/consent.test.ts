import { expect, test } from 'vitest'
import { connect, consent } from '../../test/client.ts'
import { CALLBACK, grantOptions, startClientSite, startHost } from '../../test/host.ts'

async function asking(document, redirectUri) {
  const host = await startHost({ grants: grantOptions() })
  const site = await startClientSite(document)
  const app = await connect(host, { clientId: site.clientId, redirectUri })
  const everyStep = (query) =>
    Promise.all(['inspect', 'approve', 'deny'].map((step) => host.oauth[step](query, host.base, 'scout')))
  return { host, site, app, everyStep }
}

test('hands off with a relative redirect and the same query, fetching nothing', async () => {
  const { host, site, app } = await asking()
  const reply = await host.fetch(app.authorizeUrl())
  expect([reply.status, reply.headers.get('location')]).toEqual([302, `/ui/oauth/authorize?${app.query()}`])
  expect(site.requests).toEqual([])
})

test('says what to show, with the name on one line and nothing hidden in it', async () => {
  const { host, site, app } = await asking({ client_name: ' Note\u202ebook\n\0<b>\ud800 ' })
  expect(await host.oauth.inspect(app.query(), host.base)).toEqual({
    kind: 'consent',
    clientId: site.clientId,
    clientName: 'Notebook <b>',
    clientHost: new URL(site.origin).host,
    redirectHost: 'app.example.test',
    loopback: false,
  })
})

test("a denial goes back with the state and issuer, after the client's own query", async () => {
  const redirectUri = `${CALLBACK}?tenant=a%20b`
  const { host, app } = await asking({ redirect_uris: [redirectUri] }, redirectUri)
  const { url } = await host.oauth.deny(app.query(), host.base)
  expect(url).toContain(`${redirectUri}&error=`)
  expect(() => app.readCallback(url)).toThrow(expect.objectContaining({ error: 'access_denied' }))
})

test.each([
  [{ response_type: 'token' }, 'unsupported_response_type'],
  [{ code_challenge_method: 'plain' }, 'invalid_request'],
  [{ code_challenge_method: undefined }, 'invalid_request'],
  [{ code_challenge: undefined }, 'invalid_request'],
  [{ code_challenge: 'short' }, 'invalid_request'],
  [{ resource: 'https://other.example.test/mcp' }, 'invalid_target'],
  [{ resource: undefined }, 'invalid_target'],
])('redirects %o with an error, at every step', async (change, error) => {
  const { app, everyStep } = await asking()
  for (const outcome of await everyStep(app.query(change))) {
    expect(outcome).toEqual({ kind: 'redirect', url: expect.stringContaining(`${CALLBACK}?`) })
    expect(() => app.readCallback(outcome.url)).toThrow(expect.objectContaining({ error }))
  }
})

test.each([
  { redirect_uri: `${CALLBACK}/` },
  { redirect_uri: 'https://other.example.test/callback', response_type: 'token' },
  { redirect_uri: undefined },
  { client_id: 'unknown' },
  { client_id: undefined },
])('never redirects for %o', async (change) => {
  const { app, everyStep } = await asking()
  expect((await everyStep(app.query(change))).map(({ kind }) => kind)).toEqual(['error', 'error', 'error'])
})

test('refuses a second redirect_uri', async () => {
  const { host, app } = await asking()
  expect(
    await host.oauth.inspect(`${app.query()}&redirect_uri=https://other.example.test`, host.base),
  ).toMatchObject({ kind: 'error', message: 'redirect_uri is given more than once.' })
})

test.each(['localhost', '127.0.0.1', '[::1]'])(
  'an app on %s may pick its port, with a warning',
  async (name) => {
    const { host, app } = await asking(
      { redirect_uris: [`http://${name}/callback`] },
      `http://${name}:50917/callback`,
    )
    expect(await host.oauth.inspect(app.query(), host.base)).toMatchObject({
      redirectHost: `${name}:50917`,
      loopback: true,
    })
    const tokens = await app.exchange(await consent(host, app))
    expect((await host.mcp(tokens.access_token)).status).toBe(200)
  },
)
