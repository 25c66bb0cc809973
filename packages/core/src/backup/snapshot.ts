import type { Database } from '../database/database.ts'
import { countMigrations } from '../database/migrate.ts'
import { listTables, quoted, type Table } from './catalogue.ts'

// Each query is this small, so that the embedded engine's one connection is never held for long.
const BLOCKS_PER_LOOK = 32
const BYTES_PER_READ = 512 * 1024

// With one connection there can be no long transaction beside the others. Instead, triggers note the first
// change to each place in a table: the row that was there, or null where there was none.
const CHANGES = 'snapshot_changes'
const NOTE_CHANGES = [
  `create table ${CHANGES} (relation oid, place tid, was text, primary key (relation, place))`,
  `create function note_snapshot_change() returns trigger language plpgsql as $$ begin
     if tg_op <> 'INSERT' then
       insert into ${CHANGES} values (tg_relid, old.ctid, old::text) on conflict do nothing;
     end if;
     if tg_op <> 'DELETE' then
       insert into ${CHANGES} values (tg_relid, new.ctid, null) on conflict do nothing;
     end if;
     return null;
   end $$`,
]

const READ_AT_ONE_MOMENT = [
  'set transaction isolation level repeatable read, read only',
  // It holds up no writer, so it may wait for a slow reader.
  `set local idle_in_transaction_session_timeout = '1h'`,
  `set local datestyle = 'ISO'`,
  `set local bytea_output = 'hex'`,
]

interface Extent {
  oid: number
  blocks: number
  file: number
}

export interface Snapshot {
  migrations: number
  tables: Table[]
  /** In small batches, each row as PostgreSQL writes a record. */
  rows(table: Table): AsyncGenerator<string[]>
}

/** Also clears up after a process that was killed during a backup. */
export async function stopNotingChanges(db: Database): Promise<void> {
  await db.transaction(async () => {
    await db.query('drop function if exists note_snapshot_change cascade')
    await db.query(`drop table if exists ${CHANGES}`)
  })
}

async function extentOf(db: Database, { sql }: Table): Promise<Extent> {
  const [extent] = await db.query<Extent>(
    `select oid, relfilenode as file, (pg_relation_size(oid) / current_setting('block_size')::int)::int as blocks
     from pg_class where oid = $1::text::regclass`,
    [sql],
  )
  return extent as Extent
}

/** SQL for about how long a row is. Text and bytes know their length without being unpacked. */
function sizeOf({ columns }: Table): string {
  return columns
    .map(
      ({ name, type }) => `coalesce(octet_length(t.${quoted(name)}${type === 'bytea' ? '' : '::text'}), 0)`,
    )
    .join(' + ')
}

async function* readRows(
  db: Database,
  table: Table,
  { oid, blocks, file }: Extent,
): AsyncGenerator<string[]> {
  const between = (place: string): string => `${place} >= $1::text::tid and ${place} <= $2::text::tid`
  const changes = `from ${CHANGES} where relation = ${oid} and ${between('place')}`
  const select = (ofRow: string, ofChange: string): string => {
    const present = `select ctid as place, ${ofRow} as value from ${table.sql} t where ${between('ctid')}`
    const asItWas = `${present} and ctid not in (select place ${changes})
      union all select place, ${ofChange} ${changes} and was is not null`
    return db.shared ? present : asItWas
  }
  const look = `${select(sizeOf(table), 'octet_length(was)')} order by place`
  const read = select('row(t.*)::text', 'was')

  for (let block = 0; block < blocks; block += BLOCKS_PER_LOOK) {
    const range = [`(${block},0)`, `(${block + BLOCKS_PER_LOOK},0)`]
    const sizes = await db.query<{ place: string; value: number }>(look, range)
    let first: string | undefined
    let bytes = 0
    for (const [index, { place, value }] of sizes.entries()) {
      first ??= place
      bytes += value
      if (bytes < BYTES_PER_READ && index < sizes.length - 1) continue
      yield (await db.query<{ value: string }>(read, [first, place])).map((row) => row.value)
      first = undefined
      bytes = 0
    }
  }
  // Not from pg_class, which a snapshot shows as it was.
  const rewritten = await db.query('select 1 where pg_relation_filenode($1::oid) <> $2::oid', [oid, file])
  if (rewritten.length > 0)
    throw new Error(`The table ${table.name} was rewritten during the backup. Take it again.`)
}

async function describe(db: Database): Promise<Snapshot> {
  const tables = (await listTables(db)).filter(({ name }) => name !== 'migrations')
  const extents = new Map<Table, Extent>()
  for (const table of tables) extents.set(table, await extentOf(db, table))
  return {
    migrations: await countMigrations(db),
    tables,
    rows: (table) => readRows(db, table, extents.get(table) as Extent),
  }
}

/** `use` sees every table as it is now, however long it takes, and holds nobody up. One at a time. */
export async function withSnapshot(db: Database, use: (snapshot: Snapshot) => Promise<void>): Promise<void> {
  if (db.shared) {
    return db.transaction(async () => {
      for (const statement of READ_AT_ONE_MOMENT) await db.query(statement)
      // Wrapped, so that a deadlock does not start the archive again half-way.
      await use(await describe(db)).catch((error: Error) => Promise.reject(new Error(error.message)))
    })
  }
  const snapshot = await db.transaction(async () => {
    await stopNotingChanges(db)
    const described = await describe(db)
    for (const statement of NOTE_CHANGES) await db.query(statement)
    for (const { sql } of described.tables) {
      await db.query(
        `create trigger snapshot after insert or update or delete on ${sql}
         for each row execute function note_snapshot_change()`,
      )
    }
    return described
  })
  await use(snapshot).finally(() => stopNotingChanges(db))
}
