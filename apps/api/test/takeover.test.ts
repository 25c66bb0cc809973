import { rawMail } from '@openagentemail/testkit/mail'
import { startDovecot } from '@openagentemail/testkit/peers/dovecot'
import { installed } from '@openagentemail/testkit/peers/installed'
import { startSmtpPeer } from '@openagentemail/testkit/peers/smtp-peer'
import { startServer } from '@openagentemail/testkit/server'
import { postgresql } from '@openagentemail/testkit/storage'
import { expect, test, vi } from 'vitest'

const ACCOUNT = 'all@agents.test'
const soon = (look) => vi.waitFor(look, { timeout: 90_000, interval: 200 })

test.skipIf(!installed('dovecot', 'postgresql'))(
  'after a replica’s kill -9, another takes over the catch-all and the send it was relaying',
  { timeout: 300_000 },
  async () => {
    await using dovecot = await startDovecot({ users: { [ACCOUNT]: 'secret' } })
    await using relay = await startSmtpPeer({ dataReplies: ['silence'] })
    const imap = { IMAP_USER: ACCOUNT, IMAP_PASS: 'secret', IMAP_PORT: dovecot.port, IMAP_TLS: false }
    const env = { ...imap, SMTP_HOST: '127.0.0.1', SMTP_PORT: relay.port }
    await using first = await startServer({ engine: postgresql, env })
    const { address } = await first.identity()
    await using mailbox = await dovecot.connect(ACCOUNT)
    // With no Message-ID, only the follower's own records can prevent a second copy.
    const append = (subject) =>
      mailbox.append('INBOX', rawMail({ to: address, subject, headers: { 'Message-ID': null } }))
    const holds = ({ admin }, subjects) =>
      soon(async () => {
        const { messages } = await admin.listMessages({ address, since: '0' })
        expect(messages.map(({ subject }) => subject)).toEqual(subjects)
      })
    await append('before')
    await holds(first, ['before'])
    const { id } = await first.admin.sendMessage({
      from: address,
      to: 'ana@x.test',
      subject: 'Quote',
      text: '',
    })
    await soon(() => expect(relay.accepted).toHaveLength(1))

    await using second = await startServer({ storage: first.storage, env })
    await append('during')
    await first.stop('SIGKILL')
    await append('after')
    await holds(second, ['before', 'during', 'after'])
    await soon(async () =>
      expect((await second.admin.getSent({ id })).recipients).toMatchObject([{ status: 'unknown' }]),
    )
    expect(relay.accepted).toHaveLength(1)
  },
)
