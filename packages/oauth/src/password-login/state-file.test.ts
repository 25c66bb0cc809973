import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { beforeEach, expect, test, vi } from 'vitest'
import { connect, signIn } from '../../test/client.ts'
import { fixture, loginOptions, refusal, startHost } from '../../test/host.ts'

/** The real file system, with its steps recorded and one made to fail. */
const disk = vi.hoisted(() => ({ steps: [], failAt: undefined }))

vi.mock('node:fs/promises', async (importOriginal) => {
  const real = await importOriginal()
  const watched =
    (step, work) =>
    async (...args) => {
      if (disk.failAt === step) throw new Error(`EIO: ${step}`)
      await work(...args)
      disk.steps.push(step)
    }
  async function open(path, ...rest) {
    const file = await real.open(path, ...rest)
    return Object.assign(file, {
      writeFile: watched('write', file.writeFile.bind(file)),
      sync: watched(path.endsWith('.tmp') ? 'sync file' : 'sync folder', file.sync.bind(file)),
    })
  }
  return { ...real, open, rename: watched('rename', real.rename) }
})

beforeEach(() => {
  Object.assign(disk, { steps: [], failAt: undefined })
})

const STEPS = ['write', 'sync file', 'rename', 'sync folder']
const registration = { redirect_uris: [fixture.redirectUri] }
const saved = (path) => JSON.parse(readFileSync(path, 'utf8'))

async function start(passwordLogin = loginOptions()) {
  const host = await startHost({ passwordLogin, publicUrl: fixture.env.PUBLIC_URL })
  const app = await connect(host, { clientId: fixture.publicClientId, redirectUri: fixture.redirectUri })
  const edit = (change) => {
    const state = saved(passwordLogin.stateFile)
    change(state)
    writeFileSync(passwordLogin.stateFile, JSON.stringify(state))
    return state
  }
  return { host, app, edit, passwordLogin, stateFile: passwordLogin.stateFile }
}

test('is synced and private before the reply, and outlives a restart', async () => {
  const { app, passwordLogin, stateFile } = await start()
  const tokens = await app.refresh(fixture.refreshTokens.valid)
  expect(disk.steps).toEqual(STEPS)
  expect(statSync(stateFile).mode & 0o777).toBe(0o600)
  const restarted = await start(passwordLogin)
  await expect(restarted.app.refresh(fixture.refreshTokens.valid)).rejects.toMatchObject({ status: 400 })
  expect(await restarted.app.refresh(tokens.refresh_token)).toHaveProperty('access_token')
})

test.each(STEPS)('when "%s" fails the answer is 503, and no token or code is spent', async (step) => {
  const { host, app, stateFile } = await start()
  const callback = await signIn(host, app)
  const before = saved(stateFile)
  const { valid } = fixture.refreshTokens
  disk.failAt = step
  const replies = [
    host.post('/token', app.exchangeFields(callback)),
    host.post('/token', {
      grant_type: 'refresh_token',
      client_id: fixture.publicClientId,
      refresh_token: valid,
    }),
    host.post('/revoke', { client_id: fixture.publicClientId, token: valid }),
    host.postJson('/register', registration),
  ]
  for (const reply of replies) expect(await refusal(reply)).toEqual([503, 'temporarily_unavailable'])
  expect(host.errors).toHaveLength(4)
  expect(saved(stateFile)).toEqual(before)
  expect(readdirSync(dirname(stateFile))).toEqual(['state.json'])
  disk.failAt = undefined
  expect(await app.refresh(valid)).toHaveProperty('access_token')
  expect(await app.exchange(callback)).toHaveProperty('access_token')
})

test('keeps fields and entries it does not know, and edits made while it runs', async () => {
  const { app, edit, stateFile } = await start()
  const edited = edit((state) => {
    state.version = { of: 'something else' }
    state.clients[fixture.publicClientId].note = 'kept'
    delete state.clients[fixture.confidentialClientId]
    for (const record of Object.values(state.refresh)) record.device = 'phone'
    state.refresh.odd = 7
  })
  await app.refresh(fixture.refreshTokens.valid)
  const phone = expect.objectContaining({ device: 'phone' })
  expect(saved(stateFile)).toEqual({ ...edited, refresh: expect.any(Object) })
  expect(Object.values(saved(stateFile).refresh)).toEqual([phone, 7, phone])
})

test.each(['{"clients":', '[]', '{"clients":[]}'])('never overwrites the damaged file %s', async (text) => {
  const { host, passwordLogin, stateFile } = await start()
  writeFileSync(stateFile, text)
  expect((await host.postJson('/register', registration)).status).toBe(503)
  await expect(start(passwordLogin)).rejects.toThrow(stateFile)
  expect(readFileSync(stateFile, 'utf8')).toBe(text)
})

test('creates a missing file, and loses none of many registrations at once', async () => {
  const options = loginOptions()
  const { host, stateFile } = await start({
    ...options,
    stateFile: join(dirname(options.stateFile), 'a/b.json'),
  })
  const records = await Promise.all(
    Array.from({ length: 10 }, async () => (await host.postJson('/register', registration)).json()),
  )
  const clients = Object.fromEntries(records.map((record) => [record.client_id, record]))
  expect(saved(stateFile)).toEqual({ clients, refresh: {} })
})

test('writes through a symbolic link', async () => {
  const options = loginOptions()
  const link = `${options.stateFile}.link`
  symlinkSync(options.stateFile, link)
  const { host } = await start({ ...options, stateFile: link })
  await host.postJson('/register', registration)
  expect(lstatSync(link).isSymbolicLink()).toBe(true)
  expect(Object.keys(saved(options.stateFile).clients)).toHaveLength(3)
})

test('a full registry evicts the oldest idle client, never a connected one', async () => {
  const { host, edit, stateFile } = await start()
  edit((state) => {
    for (let n = 0; n < 198; n++)
      state.clients[`idle-${n}`] = { ...registration, client_id_issued_at: 2e9 - n }
  })
  const before = Object.keys(saved(stateFile).clients)
  expect((await host.postJson('/register', registration)).status).toBe(201)
  expect(before.filter((id) => !saved(stateFile).clients[id])).toEqual(['idle-197'])
  edit((state) => {
    for (const cid of Object.keys(state.clients)) state.refresh[cid] = { cid, exp: 4e9 }
  })
  expect(await refusal(host.postJson('/register', registration))).toEqual([503, 'temporarily_unavailable'])
})
