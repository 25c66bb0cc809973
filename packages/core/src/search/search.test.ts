import { setTimeout as sleep } from 'node:timers/promises'
import { engines } from '@openagentemail/testkit/storage'
import { describe, expect, test } from 'vitest'
import { useCore } from '../../test/open-test-core.ts'
import { queryStored } from '../../test/query-stored.ts'

describe.each(engines())('$name', (engine) => {
  const world = useCore(engine)
  const found = async ({ api, address }, input) =>
    (await api.listMessages({ address, ...input })).messages.map(({ id }) => id)

  test('finds an inbox’s own mail at once, by every filter', async () => {
    const [qa, other] = [await world.identity(), await world.identity()]
    const { address } = qa
    await world.deliver(other.address, { text: 'Résumé 发票' })
    const bill = await world.deliver(address, {
      from: 'Ana <ana@x.example>',
      subject: 'INV-2027-0042',
      text: 'Résumé 本月的发票',
      headers: { Cc: 'books@y.example', Date: 'Tue, 1 Dec 2026 23:30:00 -0100' },
      attachment: { filename: 'rates.csv', content: Buffer.from('a,b') },
    })
    expect(await found(qa, { q: 'resume' })).toEqual([bill])
    const note = await world.deliver(address, {
      html: '<p>Resume of ana@x.example</p><p hidden>concealed</p>',
      headers: { Date: 'Thu, 3 Dec 2026 10:00:00 +0000' },
    })
    await qa.api.labelMessage({ address, id: bill, add: ['Billing'] })
    await qa.api.markSeen({ address, id: note })

    for (const [input, ids] of [
      [{ q: 'RESUME' }, [note, bill]],
      [{ q: ' ' }, [note, bill]],
      [{ q: '发票 inv-2027-0042 rates' }, [bill]],
      [{ q: 'concealed' }, []],
      [{ q: "resume' | !(x) & :* \\" }, [note, bill]],
      [{ q: 'resume | absent' }, []],
      [{ from: 'ana@x.example' }, [bill]],
      [{ from: 'shop.example' }, [note]],
      [{ to: 'books@y.example' }, [bill]],
      [{ hasAttachment: true }, [bill]],
      [{ hasAttachment: false }, [note]],
      [{ label: 'BILLING' }, [bill]],
      [{ q: 'resume', label: 'billing' }, [bill]],
      [{ q: 'resume', unread: false }, [note]],
      [{ after: '2026-12-02', before: '2026-12-03' }, [bill]],
      [{ q: 'resume', after: '2026-12-03T11:00+01:00' }, [note]],
    ])
      expect(await found(qa, input), JSON.stringify(input)).toEqual(ids)

    await qa.api.deleteMessage({ address, id: note })
    const later = await world.deliver(address, { text: `resume ${'x'.repeat(600_000)}` })
    expect(await found(qa, { q: 'resume' })).toEqual([later, bill])
  })

  test.each([{ q: '?!' }, { after: 'yesterday' }, { after: '2027-02-30' }, { q: 'a', since: '0' }])(
    'refuses %o',
    async (input) => {
      await expect(found(await world.identity(), input)).rejects.toMatchObject({ code: 'invalid_request' })
    },
  )

  test('pages through a long inbox without a gap or a repeat, while other searches index it', async () => {
    const qa = await world.identity()
    const { api, address } = qa
    const ids = await Promise.all(
      Array.from({ length: 1100 }, (_, n) =>
        world.deliver(address, { text: n % 3 ? 'common' : 'common third' }),
      ),
    )
    const expected = ids.filter((_, n) => n % 3 === 0).sort((a, b) => b - a)
    const pages = async (more) => {
      const seen = []
      let cursor
      do {
        const page = await api.listMessages({ address, q: 'third common', limit: 60, cursor, ...more })
        seen.push(...page.messages.map(({ id }) => id))
        cursor = page.nextCursor
      } while (cursor)
      return seen
    }
    expect(await Promise.all([pages(), pages({ unread: true, after: '2020-01-01' })])).toEqual([
      expected,
      expected,
    ])
  })

  test('an idle server indexes a backlog unasked', async () => {
    const { address } = await world.identity()
    await Promise.all(Array.from({ length: 60 }, () => world.deliver(address)))
    const indexed = async () => {
      await sleep(5000)
      const statement = 'select from search_entries join identities on id = identity_id where address = $1'
      return (await queryStored(world, statement, [address])).length
    }
    await expect.poll(indexed, { timeout: 50_000 }).toBe(60)
  })
})
