import { embedded } from '@openagentemail/testkit/storage'
import { expect, test, vi } from 'vitest'
import { silentLogger } from '../log.ts'
import { readCoreSettings } from '../settings.ts'
import { memoUntil } from './memo.ts'
import { openDatabase } from './open.ts'

test('a crash of the embedded database just after a commit leaves no stale memory', {
  timeout: 180_000,
}, async () => {
  await using storage = await embedded.create()
  const db = await openDatabase(readCoreSettings(storage.settings), silentLogger)
  await using _closing = { [Symbol.asyncDispose]: () => db.close() }
  await db.query(`create table tokens as select 'valid' as state`)
  const stateOf = memoUntil(db, 'tokens', async () => (await db.query('select state from tokens'))[0].state)
  expect(await stateOf('any')).toBe('valid')

  await db.query('set exit_on_error = on')
  const revoking = db.query(`do $$ begin update tokens set state = 'revoked'; commit; raise 'crash'; end $$`)
  await expect(revoking).rejects.toThrow()
  expect(await db.query('select state from tokens')).toEqual([{ state: 'revoked' }])
  await vi.waitFor(async () => expect(await stateOf('any')).toBe('revoked'), 30_000)
})
