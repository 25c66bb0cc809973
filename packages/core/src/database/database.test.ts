import { installed } from '@openagentemail/testkit/peers/installed'
import { engines, postgresql } from '@openagentemail/testkit/storage'
import { sql } from 'drizzle-orm'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { guardedBy } from '../failures.ts'
import { silentLogger } from '../log.ts'
import { readCoreSettings } from '../settings.ts'
import { DatabaseError } from './errors.ts'
import { groupCommit } from './group-commit.ts'
import { migrate } from './migrate.ts'
import { openDatabase } from './open.ts'
import { Signals } from './signals.ts'

const open = (storage) => openDatabase(readCoreSettings(storage.settings), silentLogger)

describe.each(engines())('$name', (engine) => {
  let storage
  let db
  const notes = async () => (await db.query('select note from notes order by note')).map(({ note }) => note)
  beforeAll(async () => {
    storage = await engine.create()
    db = await open(storage)
    await db.query('create table notes (note text primary key)')
  })
  afterAll(async () => {
    await db.close()
    await storage[Symbol.asyncDispose]()
  })

  test('a failed transaction takes its nested work with it, and no one else’s', async () => {
    const woken = vi.fn()
    db.signals.subscribe('notes', woken)
    const failing = db.transaction(async () => {
      await db.transaction(() => db.query(`insert into notes values ('inner')`))
      await db.publish('notes')
      throw new Error('changed my mind')
    })
    const beside = db.query(`insert into notes values ('beside')`)
    await expect(failing).rejects.toThrow('changed my mind')
    await beside
    expect(await notes()).toEqual(['beside'])
    expect(woken).not.toHaveBeenCalled()
  })

  test.each([
    ['caught', (db) => db.query('select 1 / 0').catch(() => {})],
    ['not waited for', (db) => void db.query('select 1 / 0').catch(() => {})],
    ['never sent', (db) => db.query('select $1::int', [undefined]).catch(() => {})],
  ])('a failed query that is %s still fails its transaction', async (_, fail) => {
    await expect(
      db.transaction(async () => {
        await db.query(`insert into notes values ('doomed')`)
        await fail(db)
      }),
    ).rejects.toThrow(DatabaseError)
    expect(await notes()).not.toContain('doomed')
  })

  test('a watcher is woken only once the change can be read', async () => {
    const found = db.signals.until({ topic: 'later', timeoutMs: 30_000 }, async () =>
      (await notes()).find((n) => n === 'later'),
    )
    await db.transaction(async () => {
      await db.publish('later')
      await db.query(`insert into notes values ('later')`)
    })
    expect(await found).toBe('later')
  })

  test('every byte value comes back unchanged', async () => {
    const bytes = Buffer.from(Array.from({ length: 300_000 }, (_, index) => index % 256))
    const [row] = await db.query('select $1::bytea as bytes', [bytes])
    expect(bytes.equals(row.bytes)).toBe(true)
  })

  test('an error that leaves the core does not hold the query’s parameters', async () => {
    const failing = guardedBy(silentLogger)(async () =>
      db.orm.execute(sql`select ${'a secret'}::text, 1 / 0`),
    )
    const error = await failing().catch((thrown) => thrown)
    expect(error.message).toBe('division by zero')
    expect(JSON.stringify(error, Object.getOwnPropertyNames(error))).not.toContain('a secret')
  })

  test('a write refused for want of space fails the health check for a minute', async () => {
    await db.ping()
    await db.query(`do $$ begin raise disk_full; end $$`).catch(() => {})
    await expect(db.ping()).rejects.toMatchObject({ code: '53100', temporary: true })
    const later = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 60_000)
    await db.ping().finally(() => later.mockRestore())
  })

  test('refuses a database from a newer version', async () => {
    await db.query(`insert into migrations values (9999, 'future')`)
    await expect(migrate(db)).rejects.toThrow('newer OpenAgentEmail')
  })
})

describe.skipIf(!installed('postgresql'))('replicas', () => {
  test('start together, and wake each other, also after PostgreSQL has restarted', async () => {
    await using storage = await postgresql.create()
    const [one, other] = await Promise.all([open(storage), open(storage)])
    const woken = vi.fn()
    other.signals.watch('news', woken)
    await one.transaction(() => one.publish('news'))
    await vi.waitFor(() => expect(woken).toHaveBeenCalledTimes(1), 20_000)

    await storage.postgres.stop()
    await expect(one.query('select 1')).rejects.toMatchObject({ temporary: true })
    await storage.postgres.start()
    await vi.waitFor(() => expect(woken.mock.calls.length).toBeGreaterThan(1), 40_000)
    await Promise.all([one.close(), other.close()])
  })
})

test('watchers are woken unasked, again and again, until they leave', async () => {
  const signals = new Signals()
  const [stays, leaves] = [vi.fn(), vi.fn()]
  signals.watch('a', stays)
  signals.watch('b', leaves)()
  const rechecking = signals.recheck(1)
  await vi.waitFor(() => expect(stays.mock.calls.length).toBeGreaterThan(1), 30_000)
  signals.close()
  await rechecking
  expect(leaves).not.toHaveBeenCalled()
})

test('group commit batches what arrives meanwhile, and one bad item fails alone', async () => {
  const batches = []
  const submit = groupCommit(10, async (items) => {
    batches.push(items)
    if (items.includes('bad')) throw new Error('refused')
    return items.map((item) => item.toUpperCase())
  })
  const results = await Promise.allSettled(['a', 'b', 'bad', 'c'].map(submit))
  expect(results.map(({ value, reason }) => value ?? reason.message)).toEqual(['A', 'B', 'refused', 'C'])
  expect(batches.slice(0, 2)).toEqual([['a'], ['b', 'bad', 'c']])
})
