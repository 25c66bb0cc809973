import { signInAt } from '@openagentemail/testkit/browser'
import { mcpHttp } from '@openagentemail/testkit/interfaces'
import { rawMail } from '@openagentemail/testkit/mail'
import { startDovecot } from '@openagentemail/testkit/peers/dovecot'
import { installed } from '@openagentemail/testkit/peers/installed'
import { startPostfix } from '@openagentemail/testkit/peers/postfix'
import { ADMIN_KEY, startServer } from '@openagentemail/testkit/server'
import { openSmtp } from '@openagentemail/testkit/smtp-session'
import { describe, expect, test, vi } from 'vitest'
import { pdf } from '../../../packages/attachments/test/files.ts'
import { button, useBrowser } from './use-web.ts'

const [BUYER, BOOKS, RELAY] = ['buyer', 'books', 'relay'].map((name) => `${name}@customer.test`)
const [ORDER, INVOICE] = ['<order@customer.test>', '<invoice@customer.test>']

/** Dovecot takes the mail apart, so that the check does not rest on our own parser. */
async function inboxAt(dovecot, user) {
  const imap = await dovecot.connect(user)
  const { exists } = await imap.mailboxOpen('INBOX')
  const query = { envelope: true, headers: ['references'], bodyStructure: true, bodyParts: ['1', '2'] }
  const mails = exists ? await imap.fetchAll('1:*', query) : []
  await imap.logout()
  return mails
}

describe.skipIf(!installed('chromium', 'dovecot', 'postfix'))('a support agent', () => {
  const openPage = useBrowser()

  test('reads an invoice, finds its order, and replies to all with the file once approved', {
    timeout: 240_000,
  }, async () => {
    await using dovecot = await startDovecot({ users: { [BUYER]: 'one', [BOOKS]: 'two', [RELAY]: 'three' } })
    await using server = await startServer()
    await using postfix = await startPostfix({ dovecot, routes: { 'agents.test': server.smtpPort } })
    await server.stop()
    await server.start({
      SMTP_USER: RELAY,
      SMTP_PASS: 'three',
      SMTP_PORT: postfix.startTlsPort,
      NODE_EXTRA_CA_CERTS: dovecot.caFile,
    })
    const { address, token } = await server.identity()
    await server.admin.setRules({ address, sendMode: 'approve-new' })
    await using agent = await mcpHttp.connect(server.url, token)
    const call = (tool, args) => agent.call(tool, { address, ...args })
    async function receive(mail) {
      using smtp = await openSmtp(postfix.mxPort)
      expect(await smtp.deliver(address, rawMail({ from: BUYER, to: address, ...mail }))).toMatch(/^250/)
      return call('mail_wait_for', { subjectContains: mail.subject })
    }

    await receive({ subject: 'Opening hours', text: 'Are you open on Monday?' })
    await receive({
      subject: 'Desks',
      text: 'Order PO-7731 is for 3 desks.',
      headers: { 'Message-ID': ORDER },
    })
    const invoice = pdf(['(Order PO-7731)', '(Total 1299.00 EUR)'])
    const mail = await receive({
      subject: 'Invoice',
      text: 'Is this one right?',
      headers: { 'Message-ID': INVOICE, Cc: BOOKS },
      attachment: { filename: 'invoice.pdf', contentType: 'application/pdf', content: invoice },
    })

    const { index } = mail.attachments.find(({ filename }) => filename === 'invoice.pdf')
    const { text } = await call('mail_read_attachment', { id: mail.id, index })
    const [, order, total] = /Order (\S+).*Total ([\d.]+)/s.exec(text)
    const found = (await call('mail_list_messages', { q: order })).messages
    expect(found).toHaveLength(1)
    const earlier = await call('mail_read_thread', { threadId: found[0].threadId })
    expect(earlier.messages).toMatchObject([{ messageId: ORDER }])
    const [goods] = /\d+ desks/.exec(earlier.messages[0].replyText)

    const held = await agent.call('mail_send', {
      from: address,
      original: { id: mail.id, action: 'reply-all' },
      attachFrom: [{ id: mail.id, index }],
      text: `Yes: ${total} for ${goods}.`,
    })
    expect(held).toMatchObject({ queued: false, status: 'held' })

    const page = await openPage()
    await signInAt(page, `${server.url}/ui`, ADMIN_KEY)
    await page.getByRole('link', { name: 'Approvals 1' }).click()
    await page.getByText('Re: Invoice').click()
    for (const shown of [BUYER, BOOKS, 'invoice.pdf', 'Yes: 1299.00 for 3 desks.'])
      await page.locator('article').getByText(shown).first().waitFor()
    expect(await inboxAt(dovecot, BUYER)).toEqual([])
    const outcome = call('mail_list_sent', { id: held.id, waitSec: 50 })
    await button(page, 'Approve').click()
    expect((await outcome).items).toMatchObject([{ id: held.id }])

    for (const user of [BUYER, BOOKS]) {
      const [{ envelope, headers, bodyStructure, bodyParts }] = await vi.waitFor(
        async () => {
          const mails = await inboxAt(dovecot, user)
          expect(mails).toHaveLength(1)
          return mails
        },
        { timeout: 60_000, interval: 200 },
      )
      expect(envelope).toMatchObject({
        from: [{ address }],
        to: [{ address: BUYER }],
        cc: [{ address: BOOKS }],
        subject: 'Re: Invoice',
        inReplyTo: INVOICE,
        messageId: held.messageId,
      })
      expect(String(headers)).toContain(INVOICE)
      expect(String(bodyParts.get('1'))).toMatch(/^Yes: 1299\.00 for 3 desks\..*> Is this one right\?/s)
      expect(bodyStructure.childNodes[1]).toMatchObject({
        type: 'application/pdf',
        dispositionParameters: { filename: 'invoice.pdf' },
      })
      expect(Buffer.from(String(bodyParts.get('2')), 'base64')).toEqual(invoice)
    }
    expect((await call('mail_read_thread', { threadId: mail.threadId })).messages).toMatchObject([
      { direction: 'received', id: mail.id },
      { direction: 'sent', id: held.id, attachments: [{ filename: 'invoice.pdf' }] },
    ])
  })
})
