import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { embedded, emptyFolder } from '@openagentemail/testkit/storage'
import { expect, test, vi } from 'vitest'
import { silentLogger } from '../../log.ts'
import { startEmbedded } from './engine.ts'
import { openPglite } from './pglite.ts'
import { vacuumAndCheckpoint } from './upkeep.ts'

async function start({ settings }, log = silentLogger) {
  const engine = await startEmbedded(settings.DATA_DIR, log)
  return { sql: engine.sql, [Symbol.asyncDispose]: engine.close }
}

function megabytesIn(folder) {
  const files = fs.readdirSync(folder, { recursive: true })
  return (
    files.reduce(
      (sum, file) => sum + (fs.statSync(path.join(folder, file), { throwIfNoEntry: false })?.size ?? 0),
      0,
    ) /
    2 ** 20
  )
}

test('every commit reaches the disk, and a read does not touch it', async () => {
  await using storage = await embedded.create()
  await using pglite = await openPglite(path.join(storage.settings.DATA_DIR, 'database'), expect.unreachable)
  await pglite.exec('create table notes (note int)')
  using flushes = vi.spyOn(fs, 'fdatasyncSync')
  for (let note = 0; note < 10; note++) await pglite.query('insert into notes values ($1)', [note])
  expect(flushes).toHaveBeenCalledTimes(10)
  await pglite.query('select * from notes')
  expect(flushes).toHaveBeenCalledTimes(10)
})

test('a folder has one user at a time', async () => {
  await using storage = await embedded.create()
  {
    await using _first = await start(storage)
    await expect(start(storage)).rejects.toThrow('in use by another OpenAgentEmail process')
  }
  await using second = await start(storage)
  expect(await second.sql`select 1 as one`).toEqual([{ one: 1 }])
})

test('a first start clears away one that was killed part-way', async () => {
  await using storage = await emptyFolder()
  const { DATA_DIR } = storage.settings
  fs.mkdirSync(path.join(DATA_DIR, 'database.new-killed'))
  fs.writeFileSync(path.join(DATA_DIR, 'database.new-killed', 'PG_VERSION'), '19\n')
  await using engine = await start(storage)
  expect(await engine.sql`select 1 as one`).toEqual([{ one: 1 }])
  expect(fs.readdirSync(DATA_DIR).sort()).toEqual(['database', 'database.lock'])
})

test('a folder from another PostgreSQL is refused, and left as it is', async () => {
  await using storage = await embedded.create()
  const versionFile = path.join(storage.settings.DATA_DIR, 'database', 'PG_VERSION')
  fs.writeFileSync(versionFile, '17\n')
  await expect(start(storage)).rejects.toThrow('holds a PostgreSQL 17 database')
  expect(fs.readFileSync(versionFile, 'utf8')).toBe('17\n')
})

test('a slow query leaves this thread free', async () => {
  await using storage = await embedded.create()
  await using engine = await start(storage)
  await engine.sql`select 1`
  const slow = engine.sql`select count(*) from generate_series(1, 2000000)`.then(() => 'query')
  expect(await Promise.race([slow, new Promise((resolve) => setTimeout(resolve, 1, 'timer'))])).toBe('timer')
})

test('after a fatal error it restarts by itself, with its data', async () => {
  await using storage = await embedded.create()
  const log = { ...silentLogger, error: vi.fn() }
  await using engine = await start(storage, log)
  await engine.sql`create table notes as select 'kept' as note`
  await engine.sql`set exit_on_error = on`
  await expect(engine.sql`select 1 / 0`).rejects.toThrow()
  expect(await engine.sql`select note from notes`).toEqual([{ note: 'kept' }])
  expect(log.error).toHaveBeenCalledWith({ reason: expect.stringContaining('FATAL') }, expect.any(String))
})

test('while it cannot start again, queries are refused and not held', { timeout: 180_000 }, async () => {
  await using storage = await embedded.create()
  await using engine = await start(storage)
  const control = path.join(storage.settings.DATA_DIR, 'database', 'global', 'pg_control')
  await engine.sql`set exit_on_error = on`
  const intact = fs.readFileSync(control)
  fs.writeFileSync(control, Buffer.alloc(intact.length))
  await expect(engine.sql`select 1 / 0`).rejects.toThrow()
  await expect(engine.sql`select 1`).rejects.toMatchObject({ code: 'DATABASE_STOPPED' })
  fs.writeFileSync(control, intact)
  await vi.waitFor(() => engine.sql`select 1`, { timeout: 90_000, interval: 500 })
})

test('churning 200 MB leaves the folder small', { timeout: 180_000 }, async () => {
  await using storage = await embedded.create()
  await using engine = await start(storage)
  await engine.sql`create table blobs (blob bytea)`
  const blob = randomBytes(100_000)
  for (let round = 0; round < 10; round++) {
    await engine.sql`insert into blobs select ${blob}::bytea from generate_series(1, 200)`
    await engine.sql`delete from blobs`
    await engine.sql`select pg_stat_force_next_flush()`
    await vacuumAndCheckpoint(engine.sql)
  }
  expect(megabytesIn(storage.settings.DATA_DIR)).toBeLessThan(150)
})

test('upkeep deals with new mail at once, however much is stored already', async () => {
  await using storage = await embedded.create()
  await using engine = await start(storage)
  const { sql } = engine
  await sql`create table blobs (blob bytea)`
  const pagesLeftAfter = async (blobs) => {
    await sql`insert into blobs select ${randomBytes(100_000)}::bytea from generate_series(1, ${blobs}::int)`
    await sql`select pg_stat_force_next_flush()`
    await vacuumAndCheckpoint(sql)
    const [{ left }] = await sql`
      select (pg_relation_size(oid) / 8192 - relallfrozen)::int as left from pg_class
      where oid = (select reltoastrelid from pg_class where relname = 'blobs')`
    return left
  }
  expect(await pagesLeftAfter(200)).toBe(0)
  expect(await pagesLeftAfter(5)).toBe(0)
})

test('upkeep freezes tables that never change, before transaction ids wrap around', async () => {
  await using storage = await embedded.create()
  await using engine = await start(storage)
  const { sql } = engine
  await sql`create table settled as select 'once' as note`
  for (let n = 0; n < 50; n++) await sql`select pg_current_xact_id()`
  await sql`select set_config('vacuum_freeze_table_age', '40', false), set_config('vacuum_freeze_min_age', '0', false)`
  const ages = `select max(age(relfrozenxid)) as oldest from pg_class where relname in ('settled', 'pg_proc')`
  expect((await sql.unsafe(ages))[0].oldest).toBeGreaterThan(50)
  const [{ began }] = await sql`select pg_current_xact_id()::xid as began`
  await vacuumAndCheckpoint(sql)
  const [{ since }] = await sql`select age(${began}::xid) as since`
  expect((await sql.unsafe(ages))[0].oldest).toBeLessThanOrEqual(since)
})

test('writing enough brings a checkpoint without being asked', async () => {
  await using storage = await embedded.create()
  await using engine = await start(storage)
  const lastCheckpoint = async () =>
    (await engine.sql`select redo_lsn from pg_control_checkpoint()`)[0].redo_lsn
  await engine.sql`create table blobs (blob bytea)`
  const before = await lastCheckpoint()
  await engine.sql`insert into blobs select ${randomBytes(1_000_000)}::bytea from generate_series(1, 40)`
  await vi.waitFor(async () => expect(await lastCheckpoint()).not.toBe(before), 30_000)
})
