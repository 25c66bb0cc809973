import { engines } from '@openagentemail/testkit/storage'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { openDatabase } from '../database/open.ts'
import { silentLogger } from '../log.ts'
import { readCoreSettings } from '../settings.ts'
import { Jobs } from './jobs.ts'

const eventually = (check) => vi.waitFor(check, 30_000)

describe.each(engines())('$name', (engine) => {
  let storage
  let db
  beforeAll(async () => {
    storage = await engine.create()
    db = await openDatabase(readCoreSettings(storage.settings), silentLogger)
  })
  afterAll(async () => {
    await db.close()
    await storage[Symbol.asyncDispose]()
  })

  async function work(name, kind, now = () => new Date()) {
    const jobs = new Jobs({ db, log: silentLogger, now })
    const queue = jobs.define(name, { concurrency: 2, ...kind })
    await jobs.start()
    return { ...queue, [Symbol.asyncDispose]: () => jobs.stop() }
  }
  const recording = (ran) => ({ run: async ({ payload }) => ran.push(payload) && null })

  test('two workers run each job once', async () => {
    const ran = []
    await using one = await work('once', recording(ran))
    await using _other = await work('once', recording(ran))
    const numbers = Array.from({ length: 50 }, (_, number) => number)
    await Promise.all(numbers.map((number) => one.enqueue(number)))
    await eventually(async () =>
      expect(await db.query(`select from jobs where kind = 'once'`)).toHaveLength(0),
    )
    expect(ran.sort((a, b) => a - b)).toEqual(numbers)
  })

  test('a job from a transaction that failed, or from a cancelled lane, never runs', async () => {
    const ran = []
    await using queue = await work('undone', recording(ran))
    await db
      .transaction(() => queue.enqueue('undone').then(() => Promise.reject(new Error())))
      .catch(() => {})
    await db.transaction(() => queue.enqueue('cancelled', { lane: 'gone' }).then(() => queue.cancel('gone')))
    await queue.enqueue('kept')
    await eventually(() => expect(ran).toEqual(['kept']))
  })

  test('a job runs again when it asks to, and when it throws', async () => {
    const attempts = []
    await using queue = await work('again', {
      async run({ attempt }) {
        attempts.push(attempt)
        if (attempt === 1) throw new Error('a fault')
        return attempt === 2 ? new Date(Date.now() + 50) : null
      },
    })
    await queue.enqueue({})
    await eventually(() => expect(attempts).toEqual([1, 2, 3]))
  })

  test('a stuck lane holds up no other', async () => {
    const started = []
    const gate = new EventTarget()
    const opened = new Promise((resolve) => gate.addEventListener('open', () => resolve(null)))
    await using queue = await work('lanes', {
      perLane: 1,
      run: async ({ payload }) => started.push(payload) && (payload === 'quick' ? null : opened),
    })
    for (const name of ['slow 1', 'slow 2']) await queue.enqueue(name, { lane: 'slow' })
    await queue.enqueue('quick', { lane: 'quick' })
    await eventually(() => expect(started).toEqual(['slow 1', 'quick']))
    gate.dispatchEvent(new Event('open'))
    await eventually(() => expect(started).toHaveLength(3))
  })

  test('a job whose worker died is taken over when its lease ends', async () => {
    await db.query(`insert into jobs (kind, lane, payload, run_at, lease, attempts)
      values ('orphan', '', '"left"', now() + interval '20 seconds', gen_random_uuid(), 1)`)
    const ran = []
    await using _queue = await work(
      'orphan',
      recording(ran),
      () => new Date(Date.now() + (db.shared ? 21_000 : 0)),
    )
    await eventually(() => expect(ran).toEqual(['left']))
  })
})
