import { codeMail, rawMail } from '@openagentemail/testkit/mail'
import { startDovecot } from '@openagentemail/testkit/peers/dovecot'
import { installed } from '@openagentemail/testkit/peers/installed'
import { startNtfy } from '@openagentemail/testkit/peers/ntfy'
import { startWebhookReceiver } from '@openagentemail/testkit/peers/webhook-receiver'
import { embedded } from '@openagentemail/testkit/storage'
import { describe, expect, test, vi } from 'vitest'
import { useCore } from '../../test/open-test-core.ts'

const ACCOUNT = 'all@agents.test'
const soon = (look) => vi.waitFor(look, { timeout: 60_000, interval: 200 })

describe.skipIf(!installed('dovecot', 'ntfy'))('the first backfill', { timeout: 180_000 }, () => {
  const world = useCore(embedded)

  test('raises no webhook or push, and the mail after it raises both', async () => {
    await using dovecot = await startDovecot({ users: { [ACCOUNT]: 'secret' } })
    await using ntfy = await startNtfy()
    using receiver = await startWebhookReceiver()
    const alerts = {
      WEBHOOK_ALLOW_PRIVATE_TARGETS: true,
      WEBHOOK_ALLOWED_PORTS: receiver.port,
      NTFY_TOPIC_URL: `${ntfy.url}/owner`,
    }
    await world.restart(alerts)
    const { address } = await world.identity()
    const { url, received } = receiver.endpoint()
    const { admin } = world.core
    await admin.setPushTier({ address, pushContentTier: 2 })
    const { id } = await admin.createWebhook({ url, address, events: ['mail.received'] })
    await soon(async () => expect((await admin.getWebhook({ id })).state).toBe('enabled'))

    await using mailbox = await dovecot.connect(ACCOUNT)
    const append = (subject) => mailbox.append('INBOX', rawMail(codeMail('305118', { to: address, subject })))
    await append('Earlier')
    const imap = { IMAP_USER: ACCOUNT, IMAP_PASS: 'secret', IMAP_PORT: dovecot.port, IMAP_TLS: false }
    await world.restart({ ...alerts, ...imap })
    await world.core.admin.waitForMessage({ address, afterId: '0', timeoutSec: 60 })
    await append('Later')

    // Jobs run in order, so an alert for the earlier mail would have come first.
    await soon(async () => {
      expect(received.filter(({ event }) => event.type === 'mail.received')).toMatchObject([
        { event: { data: { subject: 'Later' } } },
      ])
      expect(await ntfy.messages('owner')).toMatchObject([{ message: expect.stringContaining('Later') }])
    })
  })
})
