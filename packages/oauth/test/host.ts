import { once } from 'node:events'
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { serve } from '@hono/node-server'
import { createGuardedFetch } from '@openagentemail/net/fetch'
import { Hono } from 'hono'
import { onTestFinished } from 'vitest'
import { createAuthorizationServer, createMemoryGrantStore } from '../src/index.ts'

const FIXTURES = new URL('../../../compat/fixtures/oauth-shim-v0.1/', import.meta.url)
export const fixture = JSON.parse(readFileSync(new URL('fixture.json', FIXTURES), 'utf8'))

export async function listen(app) {
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 })
  await once(server, 'listening')
  onTestFinished(() => {
    server.close()
    server.closeAllConnections()
  })
  return `http://127.0.0.1:${server.address().port}`
}

/** The fixture's settings, on a copy of its state file. */
export function loginOptions(overrides = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'oauth-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const stateFile = join(folder, 'state.json')
  copyFileSync(new URL('state.json', FIXTURES), stateFile)
  return {
    tokenSecret: fixture.env.TOKEN_SECRET,
    user: { name: fixture.env.LOGIN_USER, passwordHash: fixture.env.LOGIN_PASSWORD_HASH },
    stateFile,
    usersFile: join(folder, 'users.json'),
    clientIp: (c) => c.req.header('x-test-address') ?? 'local',
    ...overrides,
  }
}

export function grantOptions({ resolve = () => Promise.reject(new Error('no DNS')), ...overrides } = {}) {
  const guard = createGuardedFetch({ resolve })
  onTestFinished(() => guard.close())
  return { store: createMemoryGrantStore(), fetch: guard.fetch, allowPrivate: true, ...overrides }
}

/** An app that guards `POST /mcp`. With `publicUrl`, its `fetch` stands in for a proxy at that address. */
export async function startHost({ publicUrl, ...realms }) {
  const errors = []
  let time = Date.now()
  const baseUrl = (c) => publicUrl ?? new URL(c.req.url).origin
  const oauth = createAuthorizationServer({
    ...realms,
    baseUrl,
    now: () => time,
    onError: (e) => errors.push(e),
  })
  const app = new Hono().route('/', oauth.routes).post('/mcp', async (c) => {
    const verdict = await oauth.verify(c.req.header('authorization')?.slice(7) ?? '', baseUrl(c))
    if (verdict.kind === 'grant' || verdict.kind === 'login') return c.json(verdict)
    return c.json(verdict, 401, { 'WWW-Authenticate': oauth.challenge(baseUrl(c)) })
  })
  const local = await listen(app)
  const base = publicUrl ?? local
  const send = (target, init) => {
    const url = new URL(target, base)
    if (url.origin !== base) throw new Error(`${url} is not on this host`)
    return fetch(local + url.pathname + url.search, { ...init, redirect: 'manual' })
  }
  return {
    oauth,
    base,
    errors,
    resource: `${base}/mcp`,
    fetch: send,
    post: (path, fields, headers) => send(path, { method: 'POST', body: form(fields), headers }),
    postJson: (path, body) =>
      send(path, {
        method: 'POST',
        body: JSON.stringify(body),
        headers: { 'content-type': 'application/json' },
      }),
    mcp: (token) => send('/mcp', { method: 'POST', headers: { authorization: `Bearer ${token}` } }),
    advance(seconds) {
      time += seconds * 1000
    },
  }
}

export function form(fields) {
  return new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== undefined))
}

/** A client's own site, serving its metadata document on any path. */
export async function startClientSite(fields = {}, { status = 200, headers = {} } = {}) {
  const requests = []
  const origin = await listen(
    new Hono().get('*', (c) => {
      requests.push(c.req.path)
      const document = { client_id: c.req.url, client_name: 'Notebook', redirect_uris: [CALLBACK], ...fields }
      return c.json(document, status, headers)
    }),
  )
  return { origin, clientId: `${origin}/client.json`, requests }
}

export const CALLBACK = 'https://app.example.test/callback'

export async function refusal(response) {
  const reply = await response
  return [reply.status, (await reply.json()).error]
}
