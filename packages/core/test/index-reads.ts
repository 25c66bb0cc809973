import { expect } from 'vitest'

const ENTRIES_READ = `select sum(pg_stat_get_xact_tuples_returned(oid))::int as entries from pg_class
  where oid = 'messages'::regclass or oid in (select indexrelid from pg_index where indrelid = 'messages'::regclass)`

/** Repeats the newest mail, and keeps the planner's statistics from hearing of it. */
export async function copyMail(db, copies) {
  await db.query('alter table messages set (autovacuum_enabled = false)')
  const [{ columns }] = await db.query(
    `select string_agg(quote_ident(column_name), ',') as columns from information_schema.columns
     where table_name = 'messages' and column_name not in ('position', 'id', 'fingerprint')`,
  )
  await db.query(
    `insert into messages (fingerprint, ${columns})
     select n, ${columns} from (select * from messages order by position desc limit 1) newest, generate_series(1, $1) n`,
    [copies],
  )
}

/** Each call must read some rows or index entries of `messages`, and fewer than `limit`. */
export async function expectFewReads(db, calls, limit = 500) {
  const entriesRead = async () => (await db.query(ENTRIES_READ))[0].entries
  await db.transaction(async () => {
    // From its sixth run on, a prepared statement may get another plan.
    for (let run = 1; run <= 7; run++)
      for (const [name, call] of Object.entries(calls)) {
        const before = await entriesRead()
        await call()
        const read = (await entriesRead()) - before
        expect.soft(read, name).toBeGreaterThan(0)
        expect.soft(read, name).toBeLessThan(limit)
      }
  })
}
