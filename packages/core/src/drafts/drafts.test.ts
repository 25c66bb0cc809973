import { parseMail, readAttachment } from '@openagentemail/mime'
import { engines } from '@openagentemail/testkit/storage'
import { describe, expect, test } from 'vitest'
import { ANA, send, soon, useCoreWithRelay } from '../../test/use-relay.ts'

const file = (name) => ({ filename: name, contentBase64: Buffer.from(name).toString('base64') })

describe.each(engines())('on $name', (engine) => {
  const world = useCoreWithRelay(engine, { SEND_RATE_LIMIT: 2, RETENTION_DAYS: 1 })

  test('Bcc is kept in the draft and the history, delivered to, and never transmitted', async () => {
    const agent = await world.identity()
    const bcc = ['bo@x.example']
    const saved = await send(agent, { bcc, draft: true })
    const { id, messageId } = saved
    expect(saved).toMatchObject({
      queued: false,
      status: 'draft',
      notice: expect.stringContaining('NOT been sent'),
    })
    expect(await agent.api.listSent({ unsent: true })).toMatchObject({ items: [], unsent: [{ id, bcc }] })
    expect(await agent.api.updateDraft({ id, action: 'send' })).toEqual({ queued: true, id, messageId })
    const { to, raw } = await world.relayed(saved)
    expect(to).toEqual([ANA, ...bcc])
    expect(raw.toString()).not.toMatch(/bcc:|bo@x/i)
    expect(await agent.api.getSent({ id })).toMatchObject({ bcc })
    expect((await agent.api.listDrafts({})).drafts).toEqual([])
  })

  test('an edit keeps the quote and the other files, and drops HTML that the text has outdated', async () => {
    const agent = await world.identity()
    const original = { id: await world.deliver(agent.address, { text: 'Price?' }), action: 'reply' }
    const saved = await send(agent, {
      original,
      text: '10',
      html: '<b>10</b>',
      attachments: [file('a.txt'), file('b.txt')],
      draft: true,
    })
    await agent.api.updateDraft({ id: saved.id, text: '12', removeAttachments: [0] })
    const shown = await agent.api.getDraft({ id: saved.id })
    await agent.api.updateDraft({ id: saved.id, action: 'send' })
    const { raw } = await world.relayed(saved)
    const mail = await parseMail(raw)
    expect(mail).toMatchObject({
      html: null,
      attachments: [{ filename: 'b.txt' }],
      text: expect.stringMatching(/^12\n[\s\S]*> Price\?/),
    })
    expect(mail.text.trim()).toBe(shown.text.trim())
    expect(Buffer.from((await readAttachment(raw, 0)).content).toString()).toBe('b.txt')
  })

  test('calls that race send a draft once', async () => {
    const agent = await world.identity()
    const { id } = await send(agent, { draft: true })
    const outcomes = await Promise.allSettled(
      [1, 2, 3].map(() => agent.api.updateDraft({ id, action: 'send' })),
    )
    expect(outcomes.flatMap(({ reason }) => (reason ? [[404, 409].includes(reason.status)] : []))).toEqual([
      true,
      true,
    ])
    expect((await agent.api.listSent({})).items).toHaveLength(1)
  })

  test('a key gives the same mail while it waits, and after it is sent or discarded', async () => {
    const agent = await world.identity()
    for (const [action, outcome] of [
      ['send', { queued: true }],
      ['discard', { status: 'discarded' }],
    ]) {
      const input = { sendAt: world.inADay(), idempotencyKey: action }
      const first = await send(agent, input)
      expect(await send(agent, input)).toEqual(first)
      await agent.api.updateDraft({ id: first.id, action, sendAt: 'now' })
      expect(await send(agent, input)).toMatchObject({ id: first.id, ...outcome })
    }
  })

  test.each([
    '2020-01-01T00:00:00Z',
    '2999-01-01T00:00:00Z',
    '2030-01-01T09:00',
    '2027-02-30T09:00Z',
    'soon',
  ])('refuses sendAt %s', async (sendAt) => {
    await expect(send(await world.identity(), { sendAt })).rejects.toThrow(/^sendAt: must be/)
  })

  test('scheduled mail outlasts a restart and its original’s retention, and waits for room in the hour', async () => {
    const agent = await world.identity()
    const { address } = agent
    const id = await world.deliver(address, {
      attachment: { filename: 'a.bin', content: Buffer.from('kept') },
    })
    const all = []
    for (const _ of [1, 2, 3])
      all.push(await send(agent, { attachFrom: [{ id, index: 0 }], sendAt: world.inADay() }))
    const unscheduled = await send(agent, { sendAt: world.inADay() })
    await agent.api.updateDraft({ id: unscheduled.id, action: 'save' })
    expect((await agent.api.listSent({})).items).toEqual([])

    await world.nextDay()
    await soon(async () => expect((await world.core.admin.listSent({ address })).items).toHaveLength(2))
    await soon(async () => expect((await world.core.admin.listMessages({ address })).messages).toEqual([]))
    expect((await world.core.admin.listDrafts({ address })).drafts).toMatchObject([
      { status: 'draft' },
      { status: 'scheduled' },
    ])
    await world.nextDay()
    for (const result of all) {
      const { raw } = await world.relayed(result)
      expect(Buffer.from((await readAttachment(raw, 0)).content).toString()).toBe('kept')
    }
    expect((await world.core.admin.listDrafts({ address })).drafts).toMatchObject([{ id: unscheduled.id }])
  })
})
