import { engines } from '@openagentemail/testkit/storage'
import { describe, expect, test } from 'vitest'
import { useCore } from '../../test/open-test-core.ts'

const refusal = (code) => ({ code })
const PARENT = { scopes: ['identities:create', 'identities:manage', 'read:messages', 'messages:send'] }

describe.each(engines())('$name', (engine) => {
  const world = useCore(engine, { DOMAIN: 'Agents.Test', EXTRA_DOMAINS: 'second.test, bücher.test' })
  const addresses = async (api) => (await api.listIdentities({})).identities.map(({ address }) => address)

  test('a new identity gets a random address and a token', async () => {
    const created = await world.core.admin.createIdentity({})
    expect(created.address).toMatch(/^[a-z]+-[a-z0-9]{4}@agents\.test$/)
    expect(created.token).toMatch(/^oa_[\w-]{32}$/)
    expect(await world.core.authenticate(created.token)).toMatchObject({
      mailbox: { address: created.address },
    })
  })

  test('of ten creating one address at once, one wins', async () => {
    const attempts = await Promise.allSettled(
      Array.from({ length: 10 }, () => world.identity({ localpart: 'race' })),
    )
    expect(attempts.map(({ reason }) => reason?.code ?? 'created').sort()).toEqual([
      ...Array(9).fill('address_exists'),
      'created',
    ])
  })

  test('any served domain can be chosen, and no other', async () => {
    const { address } = await world.identity({ localpart: 'qa', domain: 'BÜCHER.test' })
    expect(address).toBe('qa@xn--bcher-kva.test')
    expect(await world.core.hasRecipient('QA+shop@bücher.test')).toBe(true)
    await expect(world.identity({ domain: 'other.test' })).rejects.toMatchObject(refusal('invalid_domain'))
  })

  test('an update changes only what it names', async () => {
    const { address } = await world.identity({ name: 'Before', expiresInSec: 1000 })
    const { admin } = world.core
    expect(await admin.updateIdentity({ address, canNotifyUser: true })).toMatchObject({
      name: 'Before',
      canNotifyUser: true,
    })
    expect(await admin.updateIdentity({ address, name: null, expiresInSec: null })).toMatchObject({
      name: undefined,
      expiresAt: undefined,
      canNotifyUser: true,
    })
  })

  test('tier 3 pushes need the risk confirmed', async () => {
    const { address, api } = await world.identity()
    const set = (more) => world.core.admin.setPushTier({ address, pushContentTier: 3, ...more })
    await expect(set()).rejects.toMatchObject(refusal('confirm_risk_required'))
    await set({ confirm_risk: true })
    expect(await api.getPushTier({ address })).toEqual({
      address,
      pushContentTier: 3,
      warning: expect.any(String),
    })
  })

  test('rotation ends the old token, and keeps the scopes unless told otherwise', async () => {
    const { address, token } = await world.identity({ scopes: ['read:messages'] })
    const rotated = await world.core.admin.rotateToken({ address })
    expect(await world.core.authenticate(token)).toBeUndefined()
    expect(await world.core.authenticate(rotated.token)).toMatchObject({ scopes: ['read:messages'] })
    expect((await world.core.admin.rotateToken({ address, scopes: null })).scopes).toBeUndefined()
  })

  test('a deleted identity’s mail stays for the admin, and a re-created address inherits none', async () => {
    const { address, token } = await world.identity({ localpart: 'again' })
    const id = await world.deliver(address)
    await world.core.admin.deleteIdentity({ address })
    expect(await world.core.authenticate(token)).toBeUndefined()
    expect(await world.core.hasRecipient(address)).toBe(false)
    expect(await addresses(world.core.admin)).not.toContain(address)
    expect((await world.core.admin.listMessages({ address })).messages).toMatchObject([{ id }])

    const heir = await world.identity({ localpart: 'again' })
    expect((await heir.api.listMessages({ address })).messages).toEqual([])
    await expect(heir.api.readMessage({ address, id })).rejects.toMatchObject(refusal('not_found'))
  })

  test('an expired identity is gone at once, and its address is free', async () => {
    const { address, token } = await world.identity({ localpart: 'brief', expiresInSec: 60 })
    world.advance(61)
    expect(await world.core.authenticate(token)).toBeUndefined()
    expect(await world.core.hasRecipient(address)).toBe(false)
    expect(await addresses(world.core.admin)).not.toContain(address)
    expect((await world.identity({ localpart: 'brief' })).address).toBe(address)
  })

  test('pages hold every identity once', async () => {
    const paged = []
    let cursor
    do {
      const page = await world.core.admin.listIdentities({ limit: 2, cursor })
      paged.push(...page.identities.map(({ address }) => address))
      cursor = page.nextCursor
    } while (cursor)
    expect(paged).toEqual(await addresses(world.core.admin))
  })

  describe('children', () => {
    test('a parent reads, lists and deletes its child, which cannot read the parent', async () => {
      const parent = await world.identity({ ...PARENT, domain: 'second.test' })
      const child = await world.identity({}, parent.api)
      expect(child.address).toMatch(/@second\.test$/)
      const id = await world.deliver(child.address)
      expect(await parent.api.readMessage({ address: child.address, id })).toMatchObject({ id })
      expect(await addresses(parent.api)).toEqual([parent.address, child.address])
      await expect(child.api.listMessages({ address: parent.address })).rejects.toMatchObject({ status: 403 })
      await parent.api.deleteIdentity({ address: child.address })
      expect(await addresses(parent.api)).toEqual([parent.address])
    })

    test.each([
      [{ scopes: ['identities:create'] }, 'forbidden: scope exceeds parent permissions'],
      [{ scopes: ['tasks'] }, 'forbidden: scope exceeds parent permissions'],
      [{ scopes: ['everything'] }, 'unsupported_scope'],
      [{ canNotifyUser: true }, 'forbidden: admin key required for canNotifyUser'],
      [{ domain: 'second.test' }, 'invalid_domain'],
      [{ localpart: 'hostmaster' }, 'forbidden: admin key required'],
    ])('a parent cannot create %j', async (input, code) => {
      const parent = await world.identity(PARENT)
      await expect(parent.api.createIdentity(input)).rejects.toMatchObject({ code })
    })

    test('no token widens its own scopes or a child’s', async () => {
      const parent = await world.identity(PARENT)
      const child = await world.identity({}, parent.api)
      for (const address of [parent.address, child.address]) {
        await expect(parent.api.rotateToken({ address, scopes: ['tasks'] })).rejects.toMatchObject({
          status: 403,
        })
        await expect(parent.api.rotateToken({ address, scopes: null })).rejects.toThrow()
      }
    })

    test('children lose a scope that their parent loses', async () => {
      const parent = await world.identity(PARENT)
      const child = await world.identity({ scopes: ['read:messages', 'messages:send'] }, parent.api)
      await world.core.admin.rotateToken({ address: parent.address, scopes: ['read:messages'] })
      expect(await world.core.authenticate(child.token)).toMatchObject({ scopes: ['read:messages'] })
    })

    test('the limit of 50 holds under simultaneous calls', async () => {
      const parent = await world.identity(PARENT)
      const attempts = await Promise.allSettled(
        Array.from({ length: 55 }, () => parent.api.createIdentity({})),
      )
      const refusals = attempts.flatMap(({ reason }) => reason ?? [])
      expect(refusals).toMatchObject(Array(5).fill({ code: 'child_limit_reached', details: { limit: 50 } }))
    })

    test('a re-created parent does not inherit the children', async () => {
      const parent = await world.identity({ ...PARENT, localpart: 'parent' })
      const child = await world.identity({}, parent.api)
      await world.core.admin.deleteIdentity({ address: parent.address })
      const heir = await world.identity({ ...PARENT, localpart: 'parent' })
      await expect(heir.api.listMessages({ address: child.address })).rejects.toMatchObject({ status: 403 })
      expect(await world.core.authenticate(child.token)).toMatchObject({ mailbox: { parentId: null } })
    })
  })
})
