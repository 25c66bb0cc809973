import { engines } from '@openagentemail/testkit/storage'
import { MAX_UNREAD_COUNTED } from '@openagentemail/tool-schema'
import { describe, expect, test } from 'vitest'
import { copyMail, expectFewReads } from '../../test/index-reads.ts'
import { useCore } from '../../test/open-test-core.ts'
import { withStored } from '../../test/query-stored.ts'
import { END } from '../database/cursor.ts'
import { listInboxesHandler } from '../overview/inboxes.ts'
import { inboxAfter, lastPosition } from './inbox-order.ts'
import * as waits from './wait-queries.ts'

describe.each(engines())('$name', (engine) => {
  const world = useCore(engine)

  test('a page costs its own rows, whether the planner takes a large inbox for small or a small one for large', async () => {
    await world.deliver((await world.identity()).address)
    for (let empty = 0; empty < 5; empty++) await world.identity()
    await withStored(world, async (db) => {
      await copyMail(db, 10_000)
      const [{ identityId }] = await db.query('select identity_id::int as "identityId" from messages limit 1')
      const all = { identityId, callerKey: 'a', from: '', subject: '', domain: null }
      const none = { ...all, subject: 'no such subject' }
      await expectFewReads(db, {
        lastPosition: () => lastPosition(db, identityId),
        batch: () => db.query(`select size from messages ${inboxAfter('$1', '0', '100')}`, [identityId]),
        oldestAfter: () => waits.oldestAfter(db, all, 0),
        newestUnseenAfter: () => waits.newestUnseenAfter(db, all, 0),
        lookBack: () => waits.lookBack(db, none, END),
        hint: () => waits.newest(db, all),
      })

      await db.query('analyze messages')
      async function inboxes() {
        const { inboxes } = await listInboxesHandler({ db, now: world.now })(
          { limit: 50 },
          { caller: { kind: 'admin' } },
        )
        expect(inboxes.map(({ unread }) => unread)).toEqual([0, 0, 0, 0, 0, MAX_UNREAD_COUNTED])
      }
      await expectFewReads(db, { inboxes }, MAX_UNREAD_COUNTED + 500)
    })
  })
})
