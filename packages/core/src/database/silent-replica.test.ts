import { installed } from '@openagentemail/testkit/peers/installed'
import { postgresql } from '@openagentemail/testkit/storage'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { silentLogger } from '../log.ts'
import { readCoreSettings } from '../settings.ts'
import { openDatabase } from './open.ts'

describe.skipIf(!installed('postgresql'))('beside a replica', () => {
  let storage
  let one
  let other
  beforeAll(async () => {
    storage = await postgresql.create()
    const open = () => openDatabase(readCoreSettings(storage.settings), silentLogger)
    ;[one, other] = await Promise.all([open(), open()])
    await one.query('create table notes (note text)')
  })
  afterAll(async () => {
    await Promise.all([one.close(), other.close()])
    await storage[Symbol.asyncDispose]()
  })

  test('a replica that goes silent in a transaction loses its locks, and commits nothing', {
    timeout: 90_000,
  }, async () => {
    let thaw
    const frozen = one
      .transaction(async () => {
        await one.lock('positions')
        await one.query(`insert into notes values ('before')`)
        await new Promise((resolve) => {
          thaw = resolve
        })
        await one.query(`insert into notes values ('after')`)
      })
      .catch((error) => error)
    await vi.waitFor(() => expect(thaw).toBeDefined(), 20_000)
    try {
      await other.transaction(async () => {
        await other.query(`set local lock_timeout = '30s'`)
        await other.lock('positions')
      })
      // Opens every connection of the pool again.
      await Promise.all(Array.from({ length: 20 }, () => one.query('select pg_sleep(0.1)')))
    } finally {
      thaw()
    }
    expect(await frozen).toMatchObject({ temporary: true })
    await one.query('select pg_sleep(0.5)')
    expect(await other.query('select note from notes')).toEqual([])
  })
})
