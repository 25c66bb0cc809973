import type postgres from 'postgres'
import type { Logger } from '../../log.ts'

const LOOK_EVERY_MS = 1000
const UPKEEP_EVERY_MS = 60_000
const UPKEEP_EVERY_WAL_BYTES = 32 * 2 ** 20

// Mail lies in TOAST tables, whose new pages are dealt with each time, while the checkpoint has yet to write them.
// Left until a tenth of a table is new, they would hold the only connection for longer as the store grows.
// Without a server, nothing else freezes old rows before transaction ids wrap around.
const DUE = `
  select relid::regclass::text as name, relkind = 't' as "isToast"
  from pg_stat_all_tables join pg_class on oid = relid
  where age(relfrozenxid) > current_setting('vacuum_freeze_table_age')::int
    or case relkind when 't' then n_ins_since_vacuum > 100 or n_dead_tup > 100 + n_live_tup / 10
       else schemaname = 'public' and n_mod_since_analyze + n_dead_tup > 100 + n_live_tup / 10 end`

/** What autovacuum and the checkpointer would do. Each table is its own query, so that others run between. */
export async function vacuumAndCheckpoint(sql: postgres.Sql): Promise<void> {
  for (const { name, isToast } of await sql.unsafe<Array<{ name: string; isToast: boolean }>>(DUE))
    await sql.unsafe(`vacuum (${isToast ? 'freeze' : 'analyze, process_toast false'}) ${name}`)
  await sql`checkpoint`
}

/** PGlite has no background processes: without this, its log and its tables only grow. */
export function startUpkeep(sql: postgres.Sql, log: Logger): () => void {
  let last = { at: performance.now(), wal: 0 }
  let timer: NodeJS.Timeout | undefined

  const walPosition = async (): Promise<number> => {
    const [row] = await sql`select pg_current_wal_insert_lsn() - '0/0' as position`
    return Number(row?.position)
  }
  const look = async (): Promise<void> => {
    const wal = await walPosition()
    last.wal ||= wal
    const overdue = wal > last.wal && performance.now() - last.at >= UPKEEP_EVERY_MS
    if (!overdue && wal - last.wal < UPKEEP_EVERY_WAL_BYTES) return
    await vacuumAndCheckpoint(sql)
    last = { at: performance.now(), wal: await walPosition() }
  }
  const schedule = (delayMs: number): void => {
    timer = setTimeout(async () => {
      await look().catch((err: unknown) => timer && log.error({ err }, 'Database upkeep failed.'))
      if (timer) schedule(LOOK_EVERY_MS)
    }, delayMs).unref()
  }
  schedule(0)
  return () => {
    clearTimeout(timer)
    timer = undefined
  }
}
