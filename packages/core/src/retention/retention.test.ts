import { randomBytes } from 'node:crypto'
import { engines } from '@openagentemail/testkit/storage'
import { describe, expect, test, vi } from 'vitest'
import { useCore } from '../../test/open-test-core.ts'
import { openDatabase } from '../database/open.ts'
import { silentLogger } from '../log.ts'
import { readCoreSettings } from '../settings.ts'

describe.each(engines())('$name', (engine) => {
  const world = useCore(engine)

  test('old mail goes only once RETENTION_DAYS is set, and takes its bytes along', async () => {
    const { address, api } = await world.identity()
    const subjects = async () =>
      (await world.core.admin.listMessages({ address })).messages.map(({ subject }) => subject)
    await world.deliver(address, {
      subject: 'Old',
      attachment: { filename: 'a.bin', content: randomBytes(900_000) },
    })
    await api.sendMessage({ from: address, to: address, subject: 'Old note', text: '' })
    world.advance(31 * 86_400)
    await world.deliver(address, { subject: 'New' })
    await world.restart()
    await world.restart()
    expect(await subjects()).toEqual(['New', 'Old note', 'Old'])

    await world.restart({ RETENTION_DAYS: 30 })
    await vi.waitFor(
      async () => expect((await world.core.admin.listAuditEvents({})).events).toEqual([]),
      30_000,
    )
    expect(await subjects()).toEqual(['New'])
    expect((await world.core.admin.listSent({ address })).items).toEqual([])

    await world.core.close()
    const db = await openDatabase(readCoreSettings(world.storage.settings), silentLogger)
    expect(await db.query('select n from content_chunks')).toEqual([{ n: 0 }])
    await db.close()
    world.core = await world.open()
  })
})
