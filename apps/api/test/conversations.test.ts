import { interfaces, mcpHttp } from '@openagentemail/testkit/interfaces'
import { describe, expect, test } from 'vitest'
import { PNG, pdf } from '../../../packages/attachments/test/files.ts'
import { useServer } from './use-server.ts'

const FENCE = '[UNTRUSTED EXTERNAL EMAIL'
const server = useServer()

describe.each(interfaces)('$name', ({ connect, fences }) => {
  async function agentWith(...mails) {
    const { address, token } = await server.identity()
    for (const mail of mails) await server.deliver(address, mail)
    const agent = await connect(server.url, token)
    const call = (tool, args) => agent.call(tool, { address, ...args })
    return {
      ...agent,
      address,
      call,
      ids: (await call('mail_list_messages')).messages.map(({ id }) => id).reverse(),
    }
  }
  const file = (filename, content) => ({ attachment: { filename, content: Buffer.from(content) } })

  test('an agent finds an invoice, reads it and its thread, labels it and deletes it', async () => {
    await using agent = await agentWith(
      { text: 'Can you send a quote?', headers: { 'Message-ID': '<a@x.example>' } },
      {
        text: 'Invoice attached.\n\nOn Mon, 4 Jan 2027 at 10:00, Ana <ana@x.example> wrote:\n> Can you send a quote?',
        headers: { 'In-Reply-To': '<a@x.example>' },
        ...file('invoice.pdf', pdf(['(Total 1299.00)'])),
      },
    )
    const { call } = agent
    const [{ id, threadId }] = (await call('mail_list_messages', { q: 'invoice', hasAttachment: true }))
      .messages
    const page = await call('mail_read_attachment', { id, index: 0 })
    const source = await call('mail_read_attachment', { id, raw: true })
    const { replyText } = await call('mail_read_message', { id })
    const { messages } = await call('mail_read_thread', { threadId })

    expect(page).toMatchObject({
      format: 'pdf',
      filename: 'invoice.pdf',
      text: expect.stringContaining('Total 1299.00'),
    })
    expect(source.text).toContain('In-Reply-To: <a@x.example>\r\n')
    expect(messages.map((message) => message.id)).toEqual(agent.ids)
    for (const text of [replyText, messages[1].replyText]) {
      expect(text).toContain('Invoice attached.')
      expect(text).not.toContain('quote?')
    }
    for (const text of [page.text, source.text, replyText, messages[0].replyText])
      expect(text.includes(FENCE)).toBe(fences)
    expect(await call('mail_read_message', { id: agent.ids[0] })).not.toHaveProperty('replyText')

    await call('mail_label_message', { id, add: ['Paid'] })
    expect((await call('mail_list_messages', { label: 'paid' })).messages).toMatchObject([
      { id, labels: ['paid'] },
    ])
    await call('mail_delete_message', { id })
    expect((await call('mail_list_messages', { q: 'invoice' })).messages).toEqual([])
  })

  test('pages of a file add up to it, an image is an image, and a damaged file is named', async () => {
    const rows = Array.from({ length: 3000 }, (_, n) => `"row${n}","é","","","",""`)
    await using agent = await agentWith(
      file('a.csv', rows.join('\n')),
      file('a.png', PNG),
      file('a.pdf', '%PDF-1.4 cut'),
    )
    const [csv, png, damaged] = agent.ids
    let whole = ''
    for (let offset = 0; offset !== undefined;) {
      const { text, nextOffset } = await agent.call('mail_read_attachment', { id: csv, offset })
      whole += fences
        ? text.slice(text.indexOf('\n', text.indexOf('START')) + 1, text.lastIndexOf(`\n${FENCE}`))
        : text
      offset = nextOffset
    }
    expect(whole).toBe(rows.join('\n'))

    const data = PNG.toString('base64')
    expect((await agent.call('mail_read_attachment', { id: png })).contentBase64).toBe(
      fences ? undefined : data,
    )
    if (fences) {
      const { content } = await agent.callRaw('mail_read_attachment', { address: agent.address, id: png })
      expect(content[1]).toEqual({ type: 'image', data, mimeType: 'image/png' })
    }
    await expect(agent.call('mail_read_attachment', { id: damaged })).rejects.toThrow(/422.*send it again/)
    await expect(agent.call('mail_read_attachment', { id: csv, index: 1 })).rejects.toThrow(
      'has 1 attachments',
    )
    await expect(agent.call('mail_read_attachment', { id: csv, offset: 9e6 })).rejects.toThrow(
      'offset must be',
    )
  })
})

test('a long thread fits a model’s result, and says how to get the rest', async () => {
  const { address, token, client } = await server.identity()
  const text = `${'A line of the story.\n'.repeat(500)}The end.`
  for (let n = 0; n < 10; n++)
    await server.deliver(address, { text, headers: { References: '<a@x.example>' } })
  const [{ threadId }] = (await client.listMessages({ address })).messages
  await using agent = await mcpHttp.connect(server.url, token)
  const page = await agent.call('mail_read_thread', { address, threadId })
  expect(JSON.stringify(page).length).toBeLessThan(45_000)
  const next = await agent.call('mail_read_thread', { address, threadId, cursor: page.nextCursor })
  expect(page.messages.length + next.messages.length).toBe(10)
  const [{ id, truncated }] = page.messages
  const offset = Number(/offset (\d+)/.exec(truncated.notice)[1])
  expect(
    (await agent.call('mail_read_message', { address, id, part: 'replyText', offset })).replyText,
  ).toContain(text.slice(offset))
})

test('what an identity’s model is shown of the tools stays under 25 KB', async () => {
  await using agent = await mcpHttp.connect(server.url, (await server.identity()).token)
  const shown = (await agent.listTools()).map(({ name, description, inputSchema }) => ({
    name,
    description,
    inputSchema,
  }))
  expect(Buffer.byteLength(JSON.stringify(shown))).toBeLessThan(25_000)
})
