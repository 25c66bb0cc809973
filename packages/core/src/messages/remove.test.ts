import { rawMail } from '@openagentemail/testkit/mail'
import { startDovecot } from '@openagentemail/testkit/peers/dovecot'
import { installed } from '@openagentemail/testkit/peers/installed'
import { engines } from '@openagentemail/testkit/storage'
import { describe, expect, test } from 'vitest'
import { useCore } from '../../test/open-test-core.ts'

const USER = 'all@agents.test'

describe.each(engines())('$name', (engine) => {
  const world = useCore(engine)

  test.skipIf(!installed('dovecot'))('deleted catch-all mail stays away, even under new UIDs', async () => {
    await using dovecot = await startDovecot({ users: {} })
    await dovecot.setUser(USER, 'secret')
    const { address } = await world.identity()
    const settings = { IMAP_USER: USER, IMAP_PASS: 'secret', IMAP_PORT: dovecot.port, IMAP_TLS: false }
    const arrives = async (subject) => {
      await using client = await dovecot.connect(USER)
      await client.append('INBOX', rawMail({ to: address, subject }))
      await world.restart(settings)
      return world.core.admin.waitForMessage({ address, subjectContains: subject, timeoutSec: 30 })
    }
    const { id } = await arrives('first')
    await world.core.admin.deleteMessage({ address, id })
    await world.restart()
    await dovecot.changeUidValidity(USER)
    expect((await arrives('second')).id).not.toBe(id)
    expect((await world.core.admin.listMessages({ address })).messages).toMatchObject([{ subject: 'second' }])
    await world.restart()
  })
})
