import { AsyncResource } from 'node:async_hooks'
import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { gunzipSync, gzipSync } from 'node:zlib'
import { engines } from '@openagentemail/testkit/storage'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { countMigrations, migrate, readMigrations } from '../database/migrate.ts'
import { openDatabase } from '../database/open.ts'
import { silentLogger } from '../log.ts'
import { readCoreSettings } from '../settings.ts'
import { createBackups } from './backup.ts'
import { listTables } from './catalogue.ts'
import { backUpOffline, withIdleDatabase } from './offline.ts'
import { restoreBackup } from './restore.ts'
import { withSnapshot } from './snapshot.ts'

const now = () => new Date()
const open = (storage) => openDatabase(readCoreSettings(storage.settings), silentLogger)
const edited = (archive, edit) => gzipSync(edit(gunzipSync(archive).toString()))

describe.each(engines())('a snapshot of $name', (engine) => {
  let storage
  let db
  beforeAll(async () => {
    storage = await engine.create()
    db = await open(storage)
    await db.query('create table notes (id serial, note text, blob bytea)')
    await db.query(`insert into notes (note) select repeat('n', 300) || n from generate_series(1, 4000) n`)
    for (let n = 0; n < 12; n++)
      await db.query('insert into notes (blob) values ($1)', [randomBytes(400_000)])
  })
  afterAll(async () => {
    await db.close()
    await storage[Symbol.asyncDispose]()
  })

  test('is of one moment, in small batches, whatever is written and vacuumed between them', async () => {
    const before = (await db.query('select notes::text as line from notes')).map(({ line }) => line)
    const batches = []
    // Runs outside the snapshot's own transaction, as other requests do.
    const churn = AsyncResource.bind(async (round) => {
      await db.query(`update notes set note = 'changed' where id % 11 = $1`, [round])
      await db.query('delete from notes where id % 13 = $1', [round])
      await db.transaction(() => db.query('delete from notes').then(() => Promise.reject())).catch(() => {})
      await db.query('vacuum notes')
      await db.query(`insert into notes (note) select 'new' from generate_series(1, 300)`)
    })
    await withSnapshot(db, async ({ tables, rows }) => {
      await churn(0)
      for await (const batch of rows(tables.find(({ name }) => name === 'notes')))
        await churn(batches.push(batch))
    })
    expect(batches.flat().sort().join('\n') === before.sort().join('\n')).toBe(true)
    expect(Math.max(...batches.map((batch) => batch.join('').length))).toBeLessThan(2_500_000)
    expect(await db.query(`select tgname from pg_trigger where tgname = 'snapshot'`)).toEqual([])
  })

  test('fails, and loses no rows unnoticed, when a table is rewritten under it', async () => {
    await db.query('create table rewritten as select 1 as one')
    const rewrite = AsyncResource.bind(() => db.query('alter table rewritten alter one type int8'))
    const reading = withSnapshot(db, async ({ tables, rows }) => {
      await rewrite()
      for await (const _batch of rows(tables.find(({ name }) => name === 'rewritten')));
    })
    await expect(reading).rejects.toThrow('was rewritten')
  })

  test('holds nobody up while its reader is stalled, and is let go when the reader leaves', async () => {
    for (let n = 0; n < 12; n++)
      await db.query('insert into notes (blob) values ($1)', [randomBytes(400_000)])
    const backup = createBackups({ db, now })
    const stalled = await backup()
    await vi.waitUntil(() => stalled.readableLength >= stalled.readableHighWaterMark, 20_000)
    await db.query(`insert into notes (note) values ('meanwhile')`)
    await expect(backup()).rejects.toThrow('Another backup')
    stalled.destroy()
    const next = await vi.waitFor(() => backup(), 20_000)
    expect(gunzipSync(await buffer(next)).includes('meanwhile')).toBe(true)
  })
})

describe.each(engines())('a restore into $name', (engine) => {
  const AWKWARD = 'a "quoted", (bracketed) back\\slash\n\t{é😀}'
  let storage
  let archive
  let keyFile
  const restore = (bytes, options) =>
    restoreBackup(Readable.from([bytes]), { settings: storage.settings, files: { key: keyFile }, ...options })
  const query = (...statement) => withIdleDatabase(storage.settings, (db) => db.query(...statement))

  beforeAll(async () => {
    // From the other engine, and from the first release's first tables.
    await using source = await (engines().find((other) => other !== engine) ?? engine).create()
    await withIdleDatabase(source.settings, async (db) => {
      await migrate(db, 2)
      await db.query(
        `insert into identities (address, name, scopes, created_at)
         values ('qa@agents.test', $1, array[$1, '', null], '2026-01-02 03:04:05.678901+00')`,
        [AWKWARD],
      )
      await db.query(`insert into jobs (kind, lane, payload, run_at) values
        ('a', '', '{"z": "\\u0000\\ud800", "a": 1}', now()), ('b', '', 'null', now()), ('c', '', null, now())`)
      await db.query('create table strangers as select 1 as one')
    })
    const sourceKey = path.join(source.settings.DATA_DIR, 'key')
    fs.writeFileSync(sourceKey, 'secret')
    await backUpOffline({ settings: source.settings, files: { key: sourceKey } }, async (stream) => {
      archive = await buffer(stream)
    })
    storage = await engine.create()
    keyFile = path.join(storage.settings.DATA_DIR, 'key')
  })
  afterAll(() => storage[Symbol.asyncDispose]())

  test('leaves another program’s database alone, even when told to replace', async () => {
    await query('create table theirs ()')
    await expect(restore(archive, { replace: true })).rejects.toThrow('another program’s tables')
    await query('drop table theirs')
  })

  test('gives every value back, and migrates an older archive', async () => {
    expect(await restore(archive)).toMatchObject({ skipped: ['strangers'] })
    await withIdleDatabase(storage.settings, async (db) => {
      expect(await countMigrations(db)).toBe(readMigrations().length)
      expect(
        await db.query(
          `select name, to_json(scopes) as scopes, created_at = '2026-01-02 03:04:05.678901+00' as exact from identities`,
        ),
      ).toEqual([{ name: AWKWARD, scopes: [AWKWARD, '', null], exact: true }])
      expect(
        (await db.query('select payload::text from jobs order by id')).map((row) => row.payload),
      ).toEqual(['{"z": "\\u0000\\ud800", "a": 1}', 'null', null])
      await expect(db.query(`insert into identity_rules values (99, '{}')`)).rejects.toThrow('foreign key')
    })
    expect(fs.readFileSync(keyFile, 'utf8')).toBe('secret')
    expect(fs.statSync(keyFile).mode & 0o777).toBe(0o600)
  })

  test('refuses by name, and changes nothing', { timeout: 240_000 }, async () => {
    await query(`insert into secrets values ('mine', 'kept')`)
    fs.writeFileSync(keyFile, 'mine')
    const wrongSum = Buffer.from(archive)
    wrongSum[wrongSum.length - 6] ^= 1
    await expect(restore(archive)).rejects.toThrow('There is data here already')
    for (const [bytes, reason] of [
      [Buffer.from('From nobody'), 'not an OpenAgentEmail backup'],
      [gzipSync('{"other": 1}\n'), 'not an OpenAgentEmail backup'],
      [edited(archive, (text) => text.replace('"version":1', '"version":2')), 'newer OpenAgentEmail'],
      [edited(archive, (text) => text.replace('"migrations":2', '"migrations":999')), 'newer OpenAgentEmail'],
      [archive.subarray(0, -4), 'cut off'],
      [edited(archive, (text) => text.replace(/.*\n$/, '')), 'cut off'],
      [wrongSum, 'damaged'],
      [edited(archive, (text) => text.replace(/\{"table":"jobs".*\n/, '')), 'damaged'],
      [edited(archive, (text) => text.replace('2026-01-02', '2026-13-02')), 'damaged'],
    ])
      await expect(restore(bytes, { replace: true })).rejects.toThrow(reason)
    expect(await query('select value from secrets')).toEqual([{ value: 'kept' }])
    expect(fs.readFileSync(keyFile, 'utf8')).toBe('mine')
    expect(fs.existsSync(`${keyFile}.restoring`)).toBe(false)
  })

  test('refuses while a server uses the database', async () => {
    const db = await open(storage)
    await expect(restore(archive, { replace: true }).finally(() => db.close())).rejects.toThrow(
      /in use by another|A server is using/,
    )
  })

  test('cut off before its files are in place, stops a server until it is run again', async () => {
    {
      using _failing = vi.spyOn(fs, 'renameSync').mockImplementation(() => expect.unreachable('killed'))
      await expect(restore(archive, { replace: true })).rejects.toThrow('killed')
    }
    await expect(open(storage)).rejects.toThrow('did not finish')
    await restore(archive, { replace: true })
    const db = await open(storage)
    expect((await listTables(db).finally(() => db.close())).length).toBeGreaterThan(20)
    expect(fs.readFileSync(keyFile, 'utf8')).toBe('secret')
  })
})
