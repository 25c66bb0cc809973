import { setTimeout as sleep } from 'node:timers/promises'
import { engines } from '@openagentemail/testkit/storage'
import { beforeEach, describe, expect, test } from 'vitest'
import { useCore } from '../../test/open-test-core.ts'

const NOT_YOURS = 'forbidden: token is scoped to another address'
const refusal = (promise) => promise.then(() => 'accepted').catch(({ code }) => code)

describe.each(engines())('on $name', (engine) => {
  const world = useCore(engine)
  let owner
  let reader
  let grant
  const read = ({ api }) => refusal(api.listMessages({ address: owner.address }))
  const delegate = ({ api }, more) =>
    api.createDelegation({ mailbox: owner.address, grantee: reader.address, ...more })
  const recreate = async ({ address }) => {
    await world.core.admin.deleteIdentity({ address })
    return world.identity({ localpart: address.split('@')[0] })
  }

  beforeEach(async () => {
    ;[owner, reader] = await Promise.all([world.identity(), world.identity()])
    grant = await delegate(owner)
  })

  test('a grantee may read, and nothing more', async () => {
    const { address } = owner
    const id = await world.deliver(address, { subject: 'Hello' })
    expect((await reader.api.readMessage({ address, id })).subject).toBe('Hello')
    const beyond = [
      reader.api.markSeen({ address, id }),
      reader.api.sendMessage({ from: address, to: reader.address, subject: 'x', text: '' }),
      reader.api.listTasks({ address }),
      reader.api.revokeDelegation({ id: grant.id }),
      delegate(reader),
      owner.api.listMessages({ address: reader.address }),
    ]
    expect(await Promise.all(beyond.map(refusal))).toEqual(Array(6).fill(NOT_YOURS))
  })

  test('only its two parties see it', async () => {
    const { api } = await world.identity()
    expect(grant).toMatchObject({
      id: expect.stringMatching(/^delg_[0-9a-f]{24}$/),
      createdBy: owner.address,
    })
    expect(
      (await reader.api.listDelegations({ mailbox: owner.address, grantee: reader.address })).delegations,
    ).toEqual([grant])
    expect(await reader.api.getDelegation({ id: grant.id })).toEqual(grant)
    expect((await api.listDelegations({})).delegations).toEqual([])
    expect(await refusal(api.listDelegations({ mailbox: owner.address }))).toBe(NOT_YOURS)
  })

  test('bad requests are refused', async () => {
    const changes = [
      { scopes: ['messages:send'] },
      { grantee: 'nobody@agents.test' },
      { grantee: owner.address },
    ]
    expect(await Promise.all(changes.map((change) => refusal(delegate(owner, change))))).toEqual([
      'unsupported_scope',
      'not_found',
      'invalid_request',
    ])
  })

  test('an OAuth token cannot give or revoke one', async () => {
    const api = world.core.as({
      ...(await world.core.authenticate(owner.token)),
      grant: { id: 'g', clientId: 'c' },
    })
    expect(
      await Promise.all([delegate({ api }), api.revokeDelegation({ id: grant.id })].map(refusal)),
    ).toEqual(Array(2).fill('forbidden: delegation management requires direct identity credentials'))
  })

  test('revoking ends a parked wait, can be repeated, and allows one new grant', async () => {
    const waiting = refusal(reader.api.waitForMessage({ address: owner.address, timeoutSec: 60 }))
    await sleep(300)
    const revoked = await owner.api.revokeDelegation({ id: grant.id })
    expect(revoked).toMatchObject({ revoked: true, revokedBy: owner.address })
    expect(await Promise.race([waiting, sleep(20_000, 'still parked', { ref: false })])).toBe(NOT_YOURS)
    expect(await world.core.admin.revokeDelegation({ id: grant.id })).toEqual(revoked)
    const again = await Promise.all(Array.from({ length: 5 }, () => delegate(owner)))
    expect(new Set([grant, ...again].map(({ id }) => id)).size).toBe(2)
  })

  test('rotation revokes what an identity holds, and not what it gave', async () => {
    await world.core.admin.rotateToken({ address: owner.address })
    expect(await read(reader)).toBe('accepted')
    const { token } = await world.core.admin.rotateToken({ address: reader.address })
    expect(await read({ api: world.core.as(await world.core.authenticate(token)) })).toBe(NOT_YOURS)
  })

  test('a re-created grantee inherits nothing', async () => {
    const heir = await recreate(reader)
    expect([await read(heir), (await heir.api.listDelegations({})).delegations]).toEqual([NOT_YOURS, []])
    expect((await owner.api.getDelegation({ id: grant.id })).revokedBy).toBe('identity-removal')
  })

  test('a re-created mailbox is not delegated', async () => {
    await recreate(owner)
    expect(await read(reader)).toBe(NOT_YOURS)
  })
})
