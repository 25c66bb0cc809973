import { installed } from '@openagentemail/testkit/peers/installed'
import { engines, postgresql } from '@openagentemail/testkit/storage'
import { expect, onTestFinished, test } from 'vitest'
import { silentLogger } from '../log.ts'
import { readCoreSettings } from '../settings.ts'
import { openDatabase } from './open.ts'
import { asTextOrBytes, bytesFrom } from './utf8-parameters.ts'

async function open(engine) {
  const storage = await engine.create()
  const db = await openDatabase(readCoreSettings(storage.settings), silentLogger)
  onTestFinished(() => db.close().then(() => storage[Symbol.asyncDispose]()))
  return db
}

test.each(engines())('bytes sent as text come back the same from $name, at first use too', async (engine) => {
  const db = await open(engine)
  const texts = ['', '\ufeffBOM', '\\x41', '\\\\101', 'a\r\nb ', 'a\0b', '\uffff😀']
  const samples = [...texts.map((text) => Buffer.from(text)), Buffer.from('é').subarray(0, 1)]
  for (const [n, sample] of samples.entries()) {
    const inner = new Uint8Array([1, ...sample, 1]).subarray(1, -1)
    const echo = (bytes) => db.query(`select ${bytesFrom(1)} as bytes, ${n}`, asTextOrBytes(bytes))
    for (const [{ bytes }] of await Promise.all([inner, sample, inner].map(echo)))
      expect(Buffer.from(bytes)).toEqual(sample)
  }
})

test.runIf(installed('postgresql'))('a transaction that loses its connection writes nothing', async () => {
  const db = await open(postgresql)
  await db.query('create table notes (note text)')
  const write = () => db.query(`insert into notes values ('lost')`)
  for (let round = 0; round < 30; round++) {
    const work = db.transaction(async () => {
      await write()
      await db.query('select pg_terminate_backend(pg_backend_pid())').catch(() => {})
      await write().catch(() => {})
    })
    await expect(work).rejects.toMatchObject({ temporary: true })
  }
  expect(await db.query('select from notes')).toHaveLength(0)
})
