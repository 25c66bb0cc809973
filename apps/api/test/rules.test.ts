import { randomBytes } from 'node:crypto'
import { interfaces } from '@openagentemail/testkit/interfaces'
import { rawMail } from '@openagentemail/testkit/mail'
import { openSmtp } from '@openagentemail/testkit/smtp-session'
import { describe, expect, test } from 'vitest'
import { useServer } from './use-server.ts'

const server = useServer()

describe.each(interfaces)('$name', ({ connect }) => {
  test('a reply with a file is held, edited, approved and delivered', async () => {
    const [support, customer] = [await server.identity(), await server.identity()]
    const { address } = support
    const content = randomBytes(5000)
    await server.admin.setRules({ address, sendMode: 'approve-new' })
    await server.deliver(address, {
      from: customer.address,
      subject: 'Invoice',
      attachment: { filename: 'invoice.pdf', content },
    })
    await using agent = await connect(server.url, support.token)
    const [{ id: original }] = (await agent.call('mail_list_messages', { address })).messages

    const held = await agent.call('mail_send', {
      from: address,
      original: { id: original, action: 'reply-all' },
      attachFrom: [{ id: original, index: 0 }],
      text: 'Paid.',
    })
    const { id } = held
    expect(held).toMatchObject({
      queued: false,
      status: 'held',
      notice: expect.stringContaining('NOT been sent'),
    })
    await agent.call('mail_update_draft', { id, text: 'Paid in full.' })
    expect((await agent.call('mail_list_sent', { id })).unsent).toMatchObject([{ text: 'Paid in full.' }])
    const outcome = agent.call('mail_list_sent', { id, waitSec: 30 })

    const [{ revision }] = (await server.admin.listDrafts({ status: 'held' })).drafts
    expect(content.equals((await server.admin.downloadDraftAttachment({ id, index: 0 })).content)).toBe(true)
    await server.admin.approveDraft({ id, revision })
    expect((await outcome).items).toMatchObject([{ id, recipients: [{ status: 'sent' }] }])
    const got = await customer.client.waitForMessage({ address: customer.address })
    expect(got).toMatchObject({ subject: 'Re: Invoice', text: expect.stringMatching(/^Paid in full/) })
    const file = await customer.client.downloadAttachment({ address: customer.address, id: got.id, index: 0 })
    expect(content.equals(file.content)).toBe(true)
  })
})

test('SMTP refuses a blocked envelope at RCPT, and a blocked From after DATA', async () => {
  const { address, client } = await server.identity()
  await server.admin.setRules({ address, blockedSenders: ['spam.example'] })
  using smtp = await openSmtp(server.smtpPort)
  await smtp.command('MAIL FROM:<ads@spam.example>')
  expect(await smtp.command(`RCPT TO:<${address}>`)).toMatch(/^550 .*does not accept/)
  await smtp.command('RSET')
  expect(await smtp.deliver(address, rawMail({ from: 'ads@spam.example' }))).toMatch(/^550 .*does not accept/)
  expect(await smtp.deliver(address, rawMail())).toMatch(/^250/)
  expect((await client.listMessages({ address })).messages).toHaveLength(1)
})
