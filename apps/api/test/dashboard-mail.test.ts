import { readFile } from 'node:fs/promises'
import { signInAt } from '@openagentemail/testkit/browser'
import { installed } from '@openagentemail/testkit/peers/installed'
import { ADMIN_KEY } from '@openagentemail/testkit/server'
import { describe, expect, test } from 'vitest'
import { pdf } from '../../../packages/attachments/test/files.ts'
import { useServer } from './use-server.ts'
import { button, useBrowser } from './use-web.ts'

const MARKUP = '<b id="injected">bold</b>'

describe.skipIf(!installed('chromium'))('the dashboard', () => {
  const server = useServer()
  const openPage = useBrowser()

  async function open(path, secret = ADMIN_KEY) {
    const page = await openPage()
    await signInAt(page, `${server.url}${path}`, secret)
    return { page, article: page.locator('article'), dialog: page.getByRole('dialog') }
  }
  async function bound() {
    const [agent, peer] = [await server.identity(), await server.identity()]
    await server.admin.setRules({ address: agent.address, sendMode: 'approve-all' })
    const send = (fields) =>
      agent.client.sendMessage({
        from: agent.address,
        to: peer.address,
        subject: 'Offer',
        text: 'Ten.',
        ...fields,
      })
    return { agent, peer, send }
  }
  const next = ({ client, address }) => client.waitForMessage({ address, timeoutSec: 20 })

  test('held mail appears by itself, whole and as text, and goes as the owner edited it', async () => {
    const { peer, send } = await bound()
    const [hidden, answers] = [await server.identity(), await server.identity()]
    const { page, article, dialog } = await open('/ui/approvals')
    await page.getByText('Nothing waits for approval').waitFor()
    await send({
      subject: `Offer ${MARKUP}`,
      bcc: [hidden.address],
      replyTo: answers.address,
      text: `Ten.\r\n${MARKUP}`,
      html: '<p>Twelve.</p><p hidden>Unseen</p>',
      attachments: [{ filename: 'a.csv', contentBase64: btoa('1,2') }],
    })
    await page.getByRole('link', { name: 'Approvals 1' }).waitFor()
    await page.getByText(`Offer ${MARKUP}`).click()
    await page.frameLocator('iframe').getByText('Twelve.').waitFor()
    await article.getByText('HTML source').click()
    for (const shown of [peer.address, hidden.address, answers.address, `Ten. ${MARKUP}`, 'Unseen'])
      await article.getByText(shown).waitFor()
    expect(await page.locator('#injected').count()).toBe(0)
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('a.csv').click()])
    expect(await readFile(await download.path(), 'utf8')).toBe('1,2')

    await button(page, 'Edit').click()
    await dialog.getByLabel('Subject').fill('Our offer')
    await dialog.getByLabel('Bcc').fill('')
    await button(dialog, 'Save').click()
    await article.getByText('Our offer').waitFor()
    await page.frameLocator('iframe').getByText('Twelve.').waitFor()
    await button(page, 'Edit').click()
    await dialog.getByLabel('Message').fill('Eleven.')
    await dialog.getByLabel('Remove a.csv').check()
    await button(dialog, 'Save').click()
    await page.locator('iframe').waitFor({ state: 'detached' })
    await button(page, 'Approve').click()
    await page.getByRole('link', { name: 'Approvals', exact: true }).waitFor()
    const got = await next(peer)
    expect([got.subject, got.text.trim(), got.html, got.attachments]).toEqual([
      'Our offer',
      'Eleven.',
      undefined,
      [],
    ])
    expect((await hidden.client.listMessages({ address: hidden.address })).messages).toEqual([])
  })

  test('a mail that the agent changes while it is open is not approved, and a rejection gives its reason', async () => {
    const { agent, send } = await bound()
    const { id } = await send()
    const { page, article, dialog } = await open(`/ui/approvals?id=${id}`)
    await article.getByText('Ten.').waitFor()
    await agent.client.updateDraft({ id, text: 'Free.' })
    await button(page, 'Show the new version').waitFor()
    await button(page, 'Approve').click()
    await article.getByText('nothing was done').waitFor()
    await button(page, 'Show the new version').click()
    await article.getByText('Free.').waitFor()
    await button(page, 'Reject').click()
    await dialog.getByLabel('Reason').fill('Quote the list price.')
    await button(dialog, 'Reject').click()
    await article.waitFor({ state: 'detached' })
    expect(await agent.client.getDraft({ id })).toMatchObject({
      status: 'rejected',
      reason: 'Quote the list price.',
    })
  })

  test('an identity that composes is told that its mail is held, and can only withdraw it', async () => {
    const { agent, peer } = await bound()
    const { page, article, dialog } = await open('/ui', agent.token)
    await button(page, 'Compose').click()
    await dialog.getByLabel('To', { exact: true }).fill(peer.address)
    await button(dialog, 'Send').click()
    await article.getByText('Not sent. It waits for approval.').waitFor()
    expect(await article.getByRole('button').allTextContents()).toEqual(['Edit', 'Discard'])
    for (const scope of [article, dialog]) await button(scope, 'Discard').click()
    await article.waitFor({ state: 'detached' })
    expect((await agent.client.listDrafts({})).drafts).toEqual([])
  })

  test('a rejected mail that is edited and sent is followed to Drafts, to Held and to Sent', async () => {
    const { send } = await bound()
    const { id } = await send({ attachments: [{ filename: 'a.csv', contentBase64: btoa('1,2') }] })
    await server.admin.rejectDraft({ id })
    const { page, article, dialog } = await open(`/ui/approvals?status=rejected&id=${id}`)
    await button(page, 'Edit').click()
    await button(dialog, 'Save').click()
    await article.getByText('It is a draft.').waitFor()
    await button(page, 'Send now').click()
    await button(page, 'Approve').click()
    await article.waitFor({ state: 'detached' })
    await page.goto(`${server.url}/ui/sent?id=${id}`)
    await button(page, 'Read a.csv').click()
    expect(await dialog.locator('pre').textContent()).toContain('1,2')
  })

  test.each([
    ['Drafts', { draft: true }],
    ['Scheduled', { sendAt: new Date(Date.now() + 86_400_000).toISOString() }],
  ])('mail in %s can be sent now', async (tab, fields) => {
    const { client, address, token } = await server.identity()
    await client.sendMessage({ from: address, to: address, subject: 'Later', text: 'Soon.', ...fields })
    const { page } = await open('/ui/approvals', token)
    await button(page, tab).click()
    await page.getByText('Later').click()
    await button(page, 'Send now').click()
    await page.waitForURL(/\/ui\/sent\?id=/)
    expect((await next({ client, address })).subject).toBe('Later')
  })

  test('rules are edited, and an empty allowed list still means nobody after another edit', async () => {
    const { address } = await server.identity()
    await server.admin.setRules({ address, allowedSenders: [], blockedSenders: ['old.example'] })
    const { page, dialog } = await open('/ui/identities')
    await button(page.getByRole('row', { name: address }), 'Rules').waitFor()
    await button(page.getByRole('row', { name: address }), 'Rules').click()
    await dialog.getByRole('combobox').selectOption('approve-new')
    await dialog.getByRole('checkbox', { name: 'Refuses mail from' }).uncheck()
    await dialog.getByRole('checkbox', { name: 'May never write to' }).check()
    const list = dialog.getByRole('textbox', { name: 'May never write to' })
    await list.fill('not an address')
    await button(dialog, 'Save').click()
    await dialog.getByText('“not an address” must be an address').waitFor()
    await list.fill('Rival.example\n\na@x.example, *.y.example')
    await button(dialog, 'Save').click()
    await dialog.waitFor({ state: 'detached' })
    expect((await server.admin.getRules({ address })).rules).toEqual({
      sendMode: 'approve-new',
      allowedSenders: [],
      blockedRecipients: ['@rival.example', 'a@x.example', '*.y.example'],
    })
  })

  test('mail is searched, filtered, labelled and deleted', async () => {
    const { address, client } = await server.identity()
    const attachment = { filename: 'a.txt', content: Buffer.from('a') }
    await server.deliver(address, { subject: 'Old résumé', headers: { Date: '4 Mar 2020 12:00 +0000' } })
    await server.deliver(address, { subject: 'New résumé', attachment })
    await server.deliver(address, { subject: 'Lunch' })
    const { page, dialog } = await open('/ui')
    const listed = () =>
      expect.poll(() => page.locator('.rows li a > .clip').allTextContents(), { timeout: 20_000 })
    await page.getByLabel('Search mail').fill('resume')
    await page.keyboard.press('Enter')
    await page.getByText('Choose an inbox to search').waitFor()
    await page.getByLabel('Inbox to show').fill(address)
    await page.keyboard.press('Enter')
    await listed().toEqual(['New résumé', 'Old résumé'])
    await button(page, 'Filters').click()
    await page.getByLabel('Last day').fill('2020-03-05')
    await button(page, 'Search').click()
    await listed().toEqual(['Old résumé'])
    await button(page, 'Clear').click()
    await listed().toHaveLength(3)
    await button(page, 'Filters').click()
    await page.getByLabel('Has a file').check()
    await button(page, 'Search').click()
    await listed().toEqual(['New résumé'])
    await button(page, 'Clear').click()

    await page.getByText('Lunch').click()
    await page.getByLabel('Add a label').fill('Food')
    await page.keyboard.press('Enter')
    await page.getByRole('link', { name: 'food' }).click()
    await listed().toEqual(['Lunch'])
    await page.getByText('Lunch').click()
    await button(page, 'Remove food').click()
    await button(page, 'Remove food').waitFor({ state: 'detached' })
    expect((await client.listMessages({ address, label: 'food' })).messages).toEqual([])
    for (const scope of [page, dialog]) await button(scope, 'Delete').click()
    await page.getByText('No mail matches').waitFor()
    expect((await client.listMessages({ address })).messages).toHaveLength(2)
  })

  test('a file is read as text, and a reply to all and a forward carry the mail along', async () => {
    const [agent, peer, copied, third] = await Promise.all([1, 2, 3, 4].map(() => server.identity()))
    await server.deliver(agent.address, {
      from: peer.address,
      to: agent.address,
      subject: 'Invoice',
      text: 'Please pay.',
      headers: { Cc: copied.address },
      attachment: { filename: 'invoice.pdf', content: pdf([`(Total 1299.00 ${MARKUP})`]) },
    })
    const { page, dialog } = await open('/ui', agent.token)
    await page.getByText('Invoice').click()
    await button(page, 'Read invoice.pdf').click()
    await dialog.getByText(`Total 1299.00 ${MARKUP}`).waitFor()
    await button(dialog, 'Done').click()
    await button(page, 'Reply all').click()
    await dialog.getByText(copied.address).waitFor()
    await dialog.getByLabel('Message').fill(`Paid ${MARKUP}`)
    await button(dialog, 'Send').click()
    await page.waitForURL(/\/ui\/sent/)
    for (const reader of [peer, copied])
      expect(await next(reader)).toMatchObject({
        subject: 'Re: Invoice',
        text: expect.stringContaining('> Please pay.'),
      })

    await page.goBack()
    await page.getByRole('region', { name: 'Conversation' }).getByText(`Paid ${MARKUP}`).waitFor()
    await button(page, 'Forward').click()
    await dialog.getByLabel('To', { exact: true }).fill(third.address)
    await button(dialog, 'Send').click()
    expect(await next(third)).toMatchObject({
      subject: 'Fwd: Invoice',
      text: expect.stringContaining('Please pay.'),
      attachments: [{ filename: 'invoice.pdf' }],
    })
  })
})
