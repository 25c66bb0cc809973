import { engines } from '@openagentemail/testkit/storage'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { useCore } from '../../test/open-test-core.ts'
import { queryStored } from '../../test/query-stored.ts'

const mail = (name, parent, references) => ({
  text: name,
  headers: {
    'Message-ID': `<${name}@x.example>`,
    'In-Reply-To': parent && `<${parent}@x.example>`,
    References: references?.map((one) => `<${one}@x.example>`).join(' '),
  },
})

describe.each(engines())('$name', (engine) => {
  const world = useCore(engine)
  const threadIdOf = async ({ api, address }, id) => (await api.readMessage({ address, id })).threadId
  const thread = ({ api, address }, threadId, more) => api.readThread({ address, threadId, ...more })
  const refusal = (call) => call.then(undefined, ({ code }) => code)

  test('mail is linked in any order of arrival, and every id once given still names the thread', async () => {
    const family = [
      mail('a'),
      mail('b', 'a'),
      mail('c', 'b'),
      mail('d', null, ['c', 'lost']),
      mail('e', 'lost'),
    ]
    const property = fc.property(fc.shuffledSubarray(family, { minLength: 5 }), async (order) => {
      const qa = await world.identity()
      await world.deliver(qa.address, mail('same-subject'))
      const given = []
      for (const one of order) given.push(await threadIdOf(qa, await world.deliver(qa.address, one)))
      for (const threadId of given) {
        const read = await thread(qa, threadId)
        expect(read.threadId).toBe(given[0])
        expect(read.messages.map(({ replyText }) => replyText.trim())).toEqual(order.map(({ text }) => text))
      }
    })
    await fc.assert(property, { seed: 1, numRuns: 12 })
  })

  test('mail without a Message-ID stands alone, and one identity’s links join nothing for another', async () => {
    const [qa, other] = [await world.identity(), await world.identity()]
    const nameless = { headers: { 'Message-ID': null } }
    const ids = await Promise.all(
      [mail('a'), mail('b'), nameless, nameless].map((one) => world.deliver(qa.address, one)),
    )
    await world.deliver(other.address, mail('c', 'b', ['a']))
    expect(new Set(await Promise.all(ids.map((id) => threadIdOf(qa, id)))).size).toBe(4)
    expect(await refusal(thread(other, await threadIdOf(qa, ids[2])))).toBe('not_found')
  })

  test('a thread holds sent mail, which no list and no delegate is shown', async () => {
    const [qa, peer, delegate] = [await world.identity(), await world.identity(), await world.identity()]
    const { api, address } = qa
    const first = await world.deliver(address, mail('a'))
    const sent = await api.sendMessage({
      from: address,
      to: peer.address,
      subject: 'Re: Hello',
      text: 'Yes',
      inReplyTo: '<a@x.example>',
    })
    const last = await world.deliver(address, { headers: { 'In-Reply-To': sent.messageId } })
    const threadId = await threadIdOf(qa, first)

    const page = await thread(qa, threadId, { limit: 2 })
    expect(page.messages).toMatchObject([
      { id: first, direction: 'received', source: 'external' },
      { id: sent.id, direction: 'sent', source: 'internal', to: peer.address },
    ])
    expect(await thread(qa, threadId, { cursor: page.nextCursor })).toMatchObject({
      messages: [{ id: last }],
      nextCursor: undefined,
    })
    expect(await threadIdOf(qa, sent.id)).toBe(threadId)
    expect((await api.listMessages({ address })).messages).toMatchObject([
      { id: last, threadId },
      { id: first, threadId },
    ])
    expect(await refusal(api.deleteMessage({ address, id: sent.id }))).toBe('message_not_deletable')
    expect(await refusal(threadIdOf(peer, sent.id))).toBe('not_found')

    await api.createDelegation({ mailbox: address, grantee: delegate.address })
    const delegated = { api: delegate.api, address }
    expect((await thread(delegated, threadId)).messages).toMatchObject([{ id: first }, { id: last }])
    expect(await refusal(threadIdOf(delegated, sent.id))).toBe('not_found')
    expect(await refusal(delegate.api.downloadSource({ address, id: sent.id }))).toBe('not_found')
  })

  test('labels belong to one recipient, and have a limit', async () => {
    const [{ api, address }, other] = [await world.identity(), await world.identity()]
    const id = await world.deliver([address, other.address], { to: address })
    const label = (change) => api.labelMessage({ address, id, ...change })
    await Promise.all([label({ add: [' Urgent', 'a,"b"'] }), label({ add: ['urgent', 'null'] })])
    expect((await label({ remove: ['URGENT'] })).labels.sort()).toEqual(['a,"b"', 'null'])
    expect((await other.api.listMessages({ address: other.address })).messages[0]).not.toHaveProperty(
      'labels',
    )
    expect(await refusal(label({ add: Array.from({ length: 49 }, (_, n) => `${n}`) }))).toBe(
      'invalid_request',
    )
    expect((await api.readMessage({ address, id })).labels).toHaveLength(2)
  })

  test('a wait goes on after a deleted message, and an agent cannot delete task mail', async () => {
    const [{ api, address }, boss] = [await world.identity(), await world.identity()]
    await world.deliver(address)
    const id = await world.deliver(address)
    await api.deleteMessage({ address, id })
    await boss.api.createTask({ to: address, subject: 'Restart', body: 'Now' })
    expect(await refusal(api.readMessage({ address, id }))).toBe('not_found')
    const next = await api.waitForMessage({ address, afterId: id, timeoutSec: 1 })
    expect(next.subject).toBe('Restart')
    expect(await refusal(api.deleteMessage({ address, id: next.id }))).toBe('message_not_deletable')
  })

  test('the bytes, words and links of a mail go with its last copy', async () => {
    const counts = () =>
      queryStored(
        world,
        `select (select count(*) from content_chunks) as chunks, (select count(*) from thread_links) as links,
           (select count(*) from search_entries) as entries`,
      )
    const before = await counts()
    const addresses = []
    for (let n = 0; n < 3; n++) addresses.push((await world.identity()).address)
    await world.deliver(addresses, { ...mail('b', 'a'), to: addresses[0] })
    const { admin } = world.core
    const copies = await Promise.all(
      addresses.map(async (address) => ({
        address,
        id: (await admin.listMessages({ address, q: 'b' })).messages[0].id,
      })),
    )
    await admin.deleteMessage(copies.pop())
    expect((await admin.readMessage(copies[0])).text.trim()).toBe('b')
    await Promise.all(copies.map((copy) => admin.deleteMessage(copy)))
    expect(await counts()).toEqual(before)
  })
})
