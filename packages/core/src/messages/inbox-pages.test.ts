import { engines } from '@openagentemail/testkit/storage'
import { describe, test, vi } from 'vitest'
import { copyMail, expectFewReads } from '../../test/index-reads.ts'
import { useCore } from '../../test/open-test-core.ts'
import { openDatabase } from '../database/open.ts'
import { requireHumanOriginal } from '../sending/pacing.ts'

vi.mock('../database/open.ts', { spy: true })
vi.setConfig({ clearMocks: false })

describe.each(engines())('$name', (engine) => {
  const world = useCore(engine)

  test('no page passes over a large inbox, be it that inbox’s or a small one’s', async () => {
    const db = await vi.mocked(openDatabase).mock.results.at(-1).value
    const [small, large] = [await world.identity(), await world.identity()]
    const { address, api } = small
    for (const [{ address, api }, copies] of [
      [small, 10],
      [large, 10_000],
    ]) {
      await api.labelMessage({ address, id: await world.deliver(address), add: ['kept'] })
      await copyMail(db, copies)
    }
    await expectFewReads(db, {
      largeList: () => large.api.listMessages({ address: large.address }),
      largeAllMail: () => world.core.admin.listAllMail({ address: large.address }),
    })

    await db.query('analyze')
    const [{ id }] = await db.query('select id::int from identities where address = $1', [address])
    await expectFewReads(db, {
      list: () => api.listMessages({ address }),
      unread: () => api.listMessages({ address, unread: true }),
      label: () => api.listMessages({ address, label: 'kept' }),
      date: () => api.listMessages({ address, after: '2020-01-01T00:00:00Z' }),
      allMail: () => world.core.admin.listAllMail({ address }),
      notifications: () => api.listNotifications({}),
      original: () => requireHumanOriginal({ db }, id, ['no-reply@shop.example'], undefined),
    })
  })
})
