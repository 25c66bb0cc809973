import { engines } from '@openagentemail/testkit/storage'
import { MAX_UNREAD_COUNTED } from '@openagentemail/tool-schema'
import { describe, expect, test } from 'vitest'
import { useCore } from '../../test/open-test-core.ts'
import { withStored } from '../../test/query-stored.ts'
import { END } from '../database/cursor.ts'
import { listInboxesHandler } from '../overview/inboxes.ts'
import { inboxAfter, lastPosition } from './inbox-order.ts'
import * as waits from './wait-queries.ts'

const ENTRIES_READ = `select sum(pg_stat_get_xact_tuples_returned(oid))::int as entries from pg_class
  where oid = 'messages'::regclass or oid in (select indexrelid from pg_index where indrelid = 'messages'::regclass)`

describe.each(engines())('$name', (engine) => {
  const world = useCore(engine)

  test('a page costs its own rows, whether the planner takes a large inbox for small or a small one for large', async () => {
    await world.deliver((await world.identity()).address)
    for (let empty = 0; empty < 5; empty++) await world.identity()
    await withStored(world, async (db) => {
      await db.query('alter table messages set (autovacuum_enabled = false)')
      const [{ identityId, columns }] = await db.query(
        `select (select identity_id::int from messages) as "identityId", string_agg(quote_ident(column_name), ',') as columns
         from information_schema.columns
         where table_name = 'messages' and column_name not in ('position', 'id', 'fingerprint')`,
      )
      await db.query(
        `insert into messages (fingerprint, ${columns}) select n, ${columns} from messages, generate_series(1, 10000) n`,
      )
      const all = { identityId, callerKey: 'a', from: '', subject: '', domain: null }
      const none = { ...all, subject: 'no such subject' }
      const pages = {
        lastPosition: () => lastPosition(db, identityId),
        batch: () => db.query(`select size from messages ${inboxAfter('$1', '0', '100')}`, [identityId]),
        oldestAfter: () => waits.oldestAfter(db, all, 0),
        newestUnseenAfter: () => waits.newestUnseenAfter(db, all, 0),
        lookBack: () => waits.lookBack(db, none, END),
        hint: () => waits.newest(db, all),
      }
      const entriesRead = async () => (await db.query(ENTRIES_READ))[0].entries
      await db.transaction(async () => {
        // From its sixth run on, a prepared statement may get another plan.
        for (let run = 1; run <= 7; run++)
          for (const [name, page] of Object.entries(pages)) {
            const before = await entriesRead()
            await page()
            const read = (await entriesRead()) - before
            expect(read, name).toBeGreaterThan(0)
            expect(read, name).toBeLessThan(500)
          }
      })

      await db.query('analyze messages')
      await db.transaction(async () => {
        const before = await entriesRead()
        const { inboxes } = await listInboxesHandler({ db, now: world.now })(
          { limit: 50 },
          { caller: { kind: 'admin' } },
        )
        expect(inboxes.map(({ unread }) => unread)).toEqual([0, 0, 0, 0, 0, MAX_UNREAD_COUNTED])
        expect((await entriesRead()) - before).toBeLessThan(MAX_UNREAD_COUNTED + 500)
      })
    })
  })
})
