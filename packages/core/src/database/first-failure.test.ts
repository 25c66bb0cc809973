import { engines } from '@openagentemail/testkit/storage'
import { expect, onTestFinished, test } from 'vitest'
import { silentLogger } from '../log.ts'
import { readCoreSettings } from '../settings.ts'
import { openDatabase } from './open.ts'

test.each(engines())(
  'on $name, a full disk is not hidden by the queries that fail after it',
  async (engine) => {
    const storage = await engine.create()
    const db = await openDatabase(readCoreSettings(storage.settings), silentLogger)
    onTestFinished(() => db.close().then(() => storage[Symbol.asyncDispose]()))
    const work = db.transaction(async () => {
      const full = db.query(`do $$ begin raise disk_full; end $$`)
      const [, next] = await Promise.allSettled([full, db.query('select 1')])
      throw next.reason
    })
    await expect(work).rejects.toMatchObject({ code: '53100', temporary: true })
  },
)
