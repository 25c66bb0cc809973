import { engines } from '@openagentemail/testkit/storage'
import { allScopes } from '@openagentemail/tool-schema'
import { describe, expect, test } from 'vitest'
import { useCore } from '../../test/open-test-core.ts'

describe.each(engines())('the overview on $name', (engine) => {
  const world = useCore(engine)

  test('counts mail by the day that it is in the given zone', async () => {
    world.advance((Date.parse('2040-03-10T18:20:00Z') - Date.now()) / 1000)
    const { address, api } = await world.identity()
    await world.deliver(address)
    world.advance(900)
    await api.sendMessage({ from: address, to: address, subject: 'Past midnight in India', text: '' })
    expect(await world.core.admin.getOverview({ days: 2, timeZone: 'Asia/Kolkata' })).toEqual({
      identities: 1,
      messages: 2,
      days: [
        { date: '2040-03-10', received: 1, sent: 0 },
        { date: '2040-03-11', received: 1, sent: 1 },
      ],
    })
    await expect(world.core.admin.getOverview({ timeZone: 'Nowhere' })).rejects.toThrow('time zone')
  })

  test('an identity sees its own and its living children’s inboxes, with unread counts', async () => {
    const parent = await world.identity({ scopes: allScopes })
    const [child, gone] = [await world.identity({}, parent.api), await world.identity({}, parent.api)]
    await world.deliver([child.address, gone.address, (await world.identity()).address])
    await world.core.admin.deleteIdentity({ address: gone.address })
    await parent.api.markSeen({ address: parent.address, id: await world.deliver(parent.address) })
    expect((await parent.api.listInboxes({})).inboxes).toMatchObject([
      { address: child.address, unread: 1, lastMailAt: expect.stringMatching(/^2040/) },
      { address: parent.address, unread: 0 },
    ])
    const holders = async (input) =>
      (await parent.api.listAllMail(input)).messages.map(({ address }) => address)
    expect(await holders({})).toEqual([parent.address, child.address])
    expect(await holders({ unread: true })).toEqual([child.address])
    expect(await holders({ address: parent.address })).toEqual([parent.address])
  })

  test('a search pages, and takes wildcards as text', async () => {
    for (let n = 0; n < 21; n++) await world.identity({ localpart: `a_b${n}` })
    await world.identity({ localpart: 'axb' })
    const first = await world.core.admin.listInboxes({ search: 'A_B' })
    const second = await world.core.admin.listInboxes({ search: 'A_B', cursor: first.nextCursor })
    expect([first.inboxes.length, second.inboxes.length, second.nextCursor]).toEqual([20, 1, undefined])
  })

  test('sent content is closed to a token that may only send, and to other senders', async () => {
    const [{ address, api }, other] = [
      await world.identity({ scopes: ['messages:send'] }),
      await world.identity(),
    ]
    const { id } = await api.sendMessage({ from: address, to: address, subject: '', text: 'Kept' })
    expect((await world.core.admin.readSent({ address, id })).text).toContain('Kept')
    await expect(api.readSent({ address, id })).rejects.toMatchObject({ status: 403 })
    await expect(other.api.readSent({ address: other.address, id })).rejects.toMatchObject({ status: 404 })
  })
})
