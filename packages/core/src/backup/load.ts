import type { Database } from '../database/database.ts'
import { cutOff, damaged, type Entry, refusal } from './archive.ts'
import { listTables, quoted, type Table, withoutConstraints } from './catalogue.ts'

// The embedded engine has no checkpointer, and its log would grow as large as the data.
const CHECKPOINT_EVERY_BYTES = 64 * 2 ** 20

export interface Loaded {
  rows: number
  sequences: Record<string, number>
  /** Tables that someone added to the backed-up database. */
  skipped: string[]
}

function insertInto({ sql, columns }: Table): string {
  const names = columns.flatMap(({ name, generated }) => (generated ? [] : quoted(name))).join(', ')
  return `insert into ${sql} (${names}) overriding system value select ${names} from unnest($1::text[]::${sql}[])`
}

/** Fills tables that are at the archive's migration. Call it in a transaction. */
export async function loadRows(db: Database, entries: AsyncIterable<Entry>): Promise<Loaded> {
  const tables = (await listTables(db)).filter(({ name }) => name !== 'migrations')
  return withoutConstraints(db, tables, async () => {
    // A migration may have written rows, which the archive has too.
    for (const { sql } of tables) await db.query(`delete from ${sql}`)
    const skipped = new Set<string>()
    let rows = 0
    let bytes = 0
    let inserting: Promise<unknown> | undefined
    let end: Extract<Entry, { totalRows: number }> | undefined
    for await (const entry of entries) {
      if (end) throw damaged('it goes on after its end')
      if ('totalRows' in entry) {
        end = entry
        continue
      }
      rows += entry.rows.length
      const table = tables.find(({ name }) => name === entry.table)
      if (!table) {
        skipped.add(entry.table)
        continue
      }
      if (String(entry.columns) !== String(table.columns.map(({ name }) => name)))
        throw refusal(`The table ${table.name} has other columns in this backup than its version gave it.`)
      // The next batch is unpacked while the database takes this one.
      await inserting
      inserting = db.query(insertInto(table), [entry.rows])
      inserting.catch(() => {})
      for (const row of entry.rows) bytes += row.length
      if (db.shared || bytes < CHECKPOINT_EVERY_BYTES) continue
      await db.query('checkpoint')
      bytes = 0
    }
    await inserting
    if (!end) throw cutOff()
    if (end.totalRows !== rows) throw damaged(`it holds ${rows} rows of ${end.totalRows}`)
    return { rows, sequences: end.sequences, skipped: [...skipped] }
  })
}
