import { parseMail, readAttachment } from '@openagentemail/mime'
import { signInAt } from '@openagentemail/testkit/browser'
import { rawMail } from '@openagentemail/testkit/mail'
import { installed } from '@openagentemail/testkit/peers/installed'
import { runCli } from '@openagentemail/testkit/program'
import { ADMIN_KEY } from '@openagentemail/testkit/server'
import { describe, expect, test } from 'vitest'
import { PNG, pdf } from '../../../../packages/attachments/test/files.ts'
import { useServer } from '../use-server.ts'
import { button, useBrowser } from '../use-web.ts'
import { accountsFile, rpc, useFolder, useMailServers } from './setup.ts'

const FENCED = /^<untrusted_email_content>\n.*\n<\/untrusted_email_content>$/s
const INVOICE = Buffer.from(pdf(['(Total: 1299.00)']))

describe.skipIf(!installed('dovecot') || !installed('chromium'))('an account client under rules', () => {
  const newFolder = useFolder()
  const mail = useMailServers()
  const server = useServer(() => ({
    env: { ACCOUNTS_FILE: accountsFile(newFolder(), mail.dovecot.port, mail.smtp.port) },
  }))
  const openPage = useBrowser()
  const cli = (...args) => runCli(server.env, 'clients', ...args)

  async function newClient(id, ...flags) {
    const token = (await cli('add', id, '--preset', 'full-no-delete', ...flags)).stdout.trim()
    return async (name, args) => {
      const { content, isError } = (await rpc(server, token, 'tools/call', { name, arguments: args })).result
      if (isError) throw new Error(content[0].text)
      return { ...JSON.parse(content[0].text), image: content[1] }
    }
  }
  const put = async (fields) => ({
    mailbox: 'INBOX',
    uid: (await mail.imap.append('INBOX', rawMail(fields))).uid,
  })

  test('reads an invoice and answers with it, once the owner has edited and approved', async () => {
    await mail.imap.mailboxCreate('Drafts')
    await mail.imap.mailboxCreate('Sent')
    const call = await newClient('support', '--send-mode', 'approve-all')
    const attachment = { filename: 'invoice.pdf', content: INVOICE }
    const place = await put({
      from: 'bo@x.example',
      attachment,
      headers: { Cc: 'cy@x.example', 'Message-ID': '<b@x.example>' },
    })
    const { page: read } = await call('get_attachment', { ...place, index: 0, read: true })
    expect(read.text).toMatch(FENCED)
    expect(read.text).toContain('1299.00')
    const { held_id } = await call('send_message', {
      reply_to_uid: place.uid,
      reply_all: true,
      text: 'Paid.',
      attachments_from: [{ ...place, index: 0 }],
    })
    expect(JSON.stringify(await server.admin.listNotifications({ topic: 'user-alerts' }))).toContain(
      'support wants to send',
    )

    const page = await openPage()
    await signInAt(page, `${server.url}/ui/accounts`, ADMIN_KEY)
    await button(page, 'Review').click()
    await page.getByRole('dialog').getByText('cy@x.example').waitFor()
    await button(page, 'Edit').click()
    await page.locator('textarea').fill('Paid in full.')
    await button(page, 'Save').click()
    await button(page, 'Approve and send').waitFor()
    expect(mail.smtp.accepted).toEqual([])
    const outcome = call('send_message', { held_id, wait_sec: 30 })
    await button(page, 'Approve and send').click()
    expect(await outcome).toMatchObject({ sent: true, accepted: ['bo@x.example', 'cy@x.example'] })
    const [{ raw }] = mail.smtp.accepted
    expect(await parseMail(raw)).toMatchObject({
      inReplyTo: '<b@x.example>',
      text: expect.stringContaining('Paid in full.'),
    })
    expect(Buffer.from((await readAttachment(raw, 0)).content)).toEqual(INVOICE)
  })

  test('gets images, reply text and source, until their sender is blocked', async () => {
    const call = await newClient('reader')
    const text = `Yes.\r\n\r\nOn Monday, Bo <bo@x.example> wrote:\r\n${'> Is it ready?\r\n'.repeat(2500)}`
    const place = await put({ text, attachment: { filename: 'a.png', content: PNG } })
    expect((await call('get_attachment', { ...place, index: 0, read: true })).image).toEqual({
      type: 'image',
      mimeType: 'image/png',
      data: PNG.toString('base64'),
    })
    expect((await call('get_message', place)).replyText).toBe(
      '<untrusted_email_content>\nYes.\n</untrusted_email_content>',
    )
    const { source, truncated } = await call('get_message', { ...place, raw: true })
    expect(source.text).toMatch(FENCED)
    expect(truncated.notice).toContain(`offset ${source.nextOffset}`)
    expect(
      (await call('get_message', { ...place, raw: true, offset: source.nextOffset })).source.text,
    ).toContain('--part--')

    expect((await cli('rules', 'reader', '--blocked-senders', 'a b')).stderr).toContain(
      '--blocked-senders must be',
    )
    await cli('rules', 'reader', '--blocked-senders', 'Shop.example')
    await expect(call('get_message', place)).rejects.toThrow('has no message')
    await cli('rules', 'reader', '--blocked-senders', 'unset')
    expect((await call('get_message', place)).uid).toBe(place.uid)
  })
})
