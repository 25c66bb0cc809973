import { engines } from '@openagentemail/testkit/storage'
import { describe, expect, test } from 'vitest'
import { useCore } from '../../test/open-test-core.ts'
import { hashToken } from '../secrets/secrets.ts'

describe.each(engines())('access on $name', (engine) => {
  const world = useCore(engine)

  async function grant(clientId, lifetimeSec) {
    const { address } = await world.identity()
    const [createdAt, id] = [world.now().getTime(), `grant-of-${clientId}`]
    const subject = await world.core.access.subjectOf(address)
    const token = {
      hash: hashToken(id),
      kind: 'access',
      grantId: id,
      audience: 'a',
      expiresAt: createdAt + lifetimeSec * 1000,
    }
    await world.core.access.grantStore.createGrant(
      { id, clientId, clientName: 'n', subject, createdAt },
      token,
    )
    return { token: id, address }
  }

  test('a link lasts ten minutes and is no session, and a session lasts 30 days', async () => {
    const sessions = world.core.access.sessions(new Map())
    const { token, address } = await world.identity()
    const [link, session] = [await sessions.createLink(token), await sessions.signIn(token)]
    expect(await sessions.authenticate(link.secret)).toBeUndefined()
    expect(await sessions.signIn(session.secret)).toBeUndefined()
    world.advance(601)
    expect(await sessions.signIn(link.secret)).toBeUndefined()
    expect(await sessions.authenticate(session.secret)).toMatchObject({ mailbox: { address } })
    world.advance(30 * 86_400)
    expect(await sessions.authenticate(session.secret)).toBeUndefined()
  })

  test('a grant’s caller lapses when its identity’s scopes change', async () => {
    const { token, address } = await grant('narrowed', 60)
    const caller = await world.core.access.grantCaller(token)
    expect(await caller.stillValid()).toBe(true)
    await world.core.admin.rotateToken({ address, scopes: [] })
    expect(await caller.stillValid()).toBe(false)
  })

  test('grants with no live token are swept', async () => {
    await grant('live', 3600)
    world.advance(120)
    await world.restart()
    const clients = async () => (await world.core.admin.listGrants({})).grants.map(({ clientId }) => clientId)
    await expect.poll(clients, { timeout: 20_000 }).toEqual(['live'])
  })

  test('a full register evicts the oldest idle client, and never one in use', async () => {
    const store = world.core.access.grantStore
    const add = (id) =>
      store.addClient(
        { id, name: id, redirectUris: ['https://c.example/'], createdAt: world.now().getTime() },
        2,
      )
    expect([await add('live'), await add('idle'), await add('new')]).toEqual([true, true, true])
    expect(await store.findClient('idle')).toBeUndefined()
    await grant('new', 3600)
    expect(await add('late')).toBe(false)
  })
})
