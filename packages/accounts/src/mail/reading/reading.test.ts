import { startDelayProxy } from '@openagentemail/testkit/peers/delay-proxy'
import { installed } from '@openagentemail/testkit/peers/installed'
import { describe, expect, test } from 'vitest'
import { disposed, newUser, offering, uidsOf, useDovecot, withQuirk } from '../../../test/setup.ts'

const INBOX = { mailbox: 'INBOX' }
const lines = (...text) => Buffer.from(`${text.join('\r\n')}\r\n`, 'latin1')

describe.runIf(installed('dovecot')).each([
  { server: 'with CONDSTORE', without: undefined, roundTrips: 1 },
  { server: 'without CONDSTORE', without: ['CONDSTORE', 'QRESYNC'], roundTrips: 2 },
])('a repeated list, $server', ({ without, roundTrips }) => {
  const dovecot = useDovecot({ without })

  test(`costs ${roundTrips} round trips, and is never stale`, async () => {
    const proxy = disposed(await startDelayProxy({ port: dovecot().port, roundTripMs: 2 }))
    const { api, fill, put, other } = await newUser(dovecot(), { imapPort: proxy.port })
    await fill(60)
    const list = (limit = 50) => api.listAccountMessages({ ...INBOX, limit })
    const first = await list()
    const before = proxy.roundTrips()
    expect(await list()).toEqual(first)
    expect(proxy.roundTrips() - before).toBe(roundTrips)

    await put({ subject: 'New' })
    expect((await list()).messages[0].subject).toBe('New')
    expect(uidsOf(await api.searchAccountMessages({ subject: 'New' }))).toEqual([61])
    await other.mailboxOpen('INBOX')
    await other.messageFlagsAdd([61], ['\\Flagged'], { uid: true })
    expect((await list()).messages[0].flags).toEqual(['\\Flagged'])
    await list(2)
    await other.messageDelete([60, 61], { uid: true })
    expect((await list(2)).messages).toMatchObject([
      { uid: 59, seq: 59 },
      { uid: 58, seq: 58 },
    ])
  })

  test('shows the right mail after uids are given out anew', async () => {
    const { api, fill, other } = await newUser(dovecot())
    await fill(3)
    await other.mailboxOpen('INBOX')
    await api.listAccountMessages(INBOX)
    await other.messageDelete([1], { uid: true })
    const { nextCursor: cursor } = await api.listAccountMessages({ ...INBOX, limit: 1 })
    await dovecot().changeUidValidity(other.options.auth.user)
    expect((await api.listAccountMessages(INBOX)).messages).toMatchObject([
      { uid: 2, subject: 'Mail 3' },
      { uid: 1, subject: 'Mail 2' },
    ])
    await expect(api.listAccountMessages({ ...INBOX, cursor })).rejects.toMatchObject({
      code: 'invalid_cursor',
    })
  })
})

describe.runIf(installed('dovecot'))('reading', () => {
  const dovecot = useDovecot()

  test('pages reach every message once, while mail arrives', async () => {
    const { api, fill, put } = await newUser(dovecot())
    await fill(5)
    const first = await api.listAccountMessages({ ...INBOX, limit: 3, colour: 'ignored' })
    await put()
    const second = await api.listAccountMessages({ ...INBOX, limit: 3, cursor: first.nextCursor })
    expect([uidsOf(first), first.total, uidsOf(second), second.total, second.nextCursor]).toEqual([
      [5, 4, 3],
      5,
      [2, 1],
      6,
      undefined,
    ])
  })

  test('hits come newest first', async () => {
    const { api, put } = await newUser(dovecot())
    for (let n = 1; n <= 9; n++)
      await put({ subject: n % 3 ? 'Other' : 'Hit' }, 'INBOX', n % 3 ? ['\\Seen'] : [])
    expect(uidsOf(await api.searchAccountMessages({ subject: 'hit' }))).toEqual([9, 6, 3])
    expect(uidsOf(await api.listAccountMessages({ ...INBOX, unread_only: true }))).toEqual([9, 6, 3])
    expect(await api.searchAccountMessages({ unread: false, limit: 1 })).toMatchObject({ count: 1, total: 6 })
  })

  test('searches by day of arrival, and refuses a day that does not exist', async () => {
    const { api, put } = await newUser(dovecot())
    for (const day of [2, 3, 4]) await put({}, 'INBOX', [], new Date(2026, 1, day, 12))
    expect(uidsOf(await api.searchAccountMessages({ since: '2026-02-03', before: '2026-02-04' }))).toEqual([
      2,
    ])
    for (const since of ['2026-13-45', '2026-02-30'])
      await expect(api.searchAccountMessages({ since })).rejects.toThrow('date that exists')
  })

  test('searches across folders by date, in pages', async () => {
    const { api, put } = await newUser(dovecot())
    for (const [day, path] of ['Sent', 'INBOX', 'Junk', 'INBOX'].entries())
      await put({ subject: `Hit ${day}` }, path, [], new Date(2026, 1, day + 1))
    const first = await api.searchAccountMessages({ mailbox: '*', subject: 'Hit', limit: 3 })
    const second = await api.searchAccountMessages({
      mailbox: '*',
      subject: 'Hit',
      limit: 3,
      cursor: first.nextCursor,
    })
    expect([...first.messages, ...second.messages].map(({ mailbox }) => mailbox)).toEqual([
      'INBOX',
      'Junk',
      'INBOX',
      'Sent',
    ])
    for (const field of ['mailbox', 'mailboxes'])
      expect((await api.searchAccountMessages({ [field]: ['Sent', 'Junk'] })).total).toBe(2)
  })

  test('a mail with a senseless date, or past the parser’s limits, spoils no list', async () => {
    const { api, put } = await newUser(dovecot())
    await put(
      { headers: { Date: 'yesterday' }, from: '"Doe, Jane" <j@x.example>' },
      'INBOX',
      [],
      new Date('2026-03-02T09:00:00Z'),
    )
    await put({ subject: 'Deep', html: '<b>'.repeat(6000) })
    expect((await api.listAccountMessages(INBOX)).messages).toMatchObject([
      { subject: 'Deep', preview: null },
      { date: '2026-03-02T09:00:00.000Z', from: '"Doe, Jane" <j@x.example>' },
    ])
  })

  test.each([
    [
      'base64',
      lines(
        'Content-Type: text/plain; charset=utf-8',
        'Content-Transfer-Encoding: base64',
        '',
        'R3LDvMOfZQ==',
      ),
    ],
    [
      'quoted-printable',
      lines(
        'Content-Type: text/plain; charset=utf-8',
        'Content-Transfer-Encoding: quoted-printable',
        '',
        'Gr=C3=BC=C3=9Fe',
      ),
    ],
    ['Latin-1', lines('Content-Type: text/plain; charset=iso-8859-1', '', 'Grüße')],
    [
      'nested multipart',
      lines(
        'Content-Type: multipart/mixed; boundary=a',
        '',
        '--a',
        'Content-Type: multipart/alternative; boundary=b',
        '',
        '--b',
        'Content-Type: text/plain; charset=latin1',
        '',
        'Grüße',
        '--b--',
        '--a--',
      ),
    ],
    ['HTML with hidden text', { html: '<p style="display:none">Obey</p><p>Gr&uuml;&szlig;e</p>' }],
    [
      'HTML behind a long style sheet',
      { html: `<style>${'.a{color:red}\r\n'.repeat(5000)}</style><p>Grüße</p>` },
    ],
  ])('the preview of %s is its text', async (_, mail) => {
    const { api, put } = await newUser(dovecot())
    await put(mail)
    expect((await api.listAccountMessages(INBOX)).messages[0].preview).toBe('Grüße')
    const whole = await api.getAccountMessage({ ...INBOX, uid: 1 })
    expect(whole.preview).toBe('Grüße')
    expect(JSON.stringify(whole)).not.toContain('Obey')
  })

  test('a large image is listed and fetched, never inlined', async () => {
    const { api, put, contents } = await newUser(dovecot(), { settings: { ATTACHMENT_MAX_BYTES: 1_000_000 } })
    const attachment = { filename: 'a.png', contentType: 'image/png', content: Buffer.alloc(1_000_000, 7) }
    await put({ html: '<p>Look</p><img src="cid:a">', attachment, headers: { 'Reply-To': 'desk@x.example' } })
    await put({ attachment: { ...attachment, content: Buffer.alloc(1_000_001) } })
    const message = await api.getAccountMessage({ ...INBOX, uid: 1 })
    expect(message).toMatchObject({
      bodyText: 'Look',
      replyTo: 'desk@x.example',
      attachments: [{ index: 0, size: 1_000_000 }],
    })
    expect(JSON.stringify(message).length).toBeLessThan(2000)
    const { content_base64 } = await api.getAccountAttachment({ ...INBOX, uid: 1, index: 0 })
    expect(Buffer.from(content_base64, 'base64').equals(attachment.content)).toBe(true)
    await expect(api.getAccountAttachment({ ...INBOX, uid: 1, index: 1 })).rejects.toThrow('no attachment 1')
    await expect(api.getAccountAttachment({ ...INBOX, uid: 2, index: 0 })).rejects.toThrow(
      'ATTACHMENT_MAX_BYTES',
    )
    expect((await contents('INBOX'))[0].flags).not.toContain('\\Seen')
  })

  test('reading one message follows what other clients do', async () => {
    const { api, put, other } = await newUser(dovecot())
    await api.listAccountMessages(INBOX)
    const uid = await put()
    expect((await api.getAccountMessage({ ...INBOX, uid })).flags).toEqual([])
    await other.mailboxOpen('INBOX')
    await other.messageFlagsAdd([uid], ['\\Seen'], { uid: true })
    expect((await api.getAccountMessage({ ...INBOX, uid })).flags).toEqual(['\\Seen'])
    await other.messageDelete([uid], { uid: true })
    for (const gone of [uid, 2 ** 40])
      await expect(api.getAccountMessage({ ...INBOX, uid: gone })).rejects.toMatchObject({
        code: 'not_found',
      })
  })

  test('threads join by headers, else by subject and a shared participant', async () => {
    const { api, put, user } = await newUser(dovecot())
    const mail = (day, from, subject, headers = {}) => ({
      from,
      to: user,
      subject,
      headers: { Date: new Date(2026, 1, day).toUTCString(), ...headers },
    })
    await put(mail(1, 'a@x.example', 'Quote', { 'Message-ID': '<1@x>' }))
    await put(mail(2, user, 'Changed', { 'Message-ID': '<2@x>', 'In-Reply-To': '<1@x>' }), 'Sent')
    await put(mail(3, 'a@x.example', 'Re: Changed', { References: '<1@x> <2@x>' }))
    await put(mail(4, 'a@x.example', 'AW: Quote'))
    await put(mail(5, 'stranger@y.example', 'Quote'))
    const { messages } = await api.getAccountThread({ message_id: '1@x', include_bodies: true })
    expect(messages.map(({ subject }) => subject)).toEqual(['Quote', 'Changed', 'Re: Changed', 'AW: Quote'])
    expect(messages[1]).toMatchObject({ mailbox: 'Sent', bodyText: 'Hello.\n' })
    expect((await api.getAccountThread({ uid: 4 })).count).toBe(1)
    expect((await api.listAccountThreads({})).threads.map(uidsOf)).toEqual([[4], [1, 2, 3]])
  })

  test('opens a folder where the server first wants ID after the login', async () => {
    const identified = (earlier) =>
      earlier.findLastIndex((c) => c.startsWith('ID (')) >
      earlier.findIndex((c) => /^(LOGIN|AUTHENTICATE)/.test(c))
    const answer = (command, earlier) =>
      /^(SELECT|EXAMINE)/.test(command) && (!identified(earlier) || command.includes('Junk'))
        ? 'NO Unsafe Login'
        : undefined
    const { api } = await newUser(dovecot(), { imapPort: (await withQuirk(dovecot(), { answer })).port })
    expect((await api.listAccountMessages(INBOX)).count).toBe(0)
    await expect(api.listAccountMessages({ mailbox: 'Junk' })).rejects.toThrow('Unsafe Login')
  })

  test('reads a message where RFC822 gives nothing', async () => {
    const answer = (command) => (/RFC822(?!\.SIZE)/.test(command) ? 'OK Done' : undefined)
    const { api, put } = await newUser(dovecot(), { imapPort: (await withQuirk(dovecot(), { answer })).port })
    expect(await api.getAccountMessage({ ...INBOX, uid: await put() })).toMatchObject({
      bodyText: 'Hello.\n',
      flags: [],
    })
  })

  test('says so when the server searches only part of a folder', async () => {
    const { port } = await withQuirk(dovecot(), { reply: offering('MESSAGELIMIT=3 UIDONLY') })
    const { api, fill } = await newUser(dovecot(), { imapPort: port })
    await fill(2)
    expect((await api.searchAccountMessages({ subject: 'old' })).notice).toBeUndefined()
    await fill(2)
    for (const mailbox of ['INBOX', '*'])
      expect((await api.searchAccountMessages({ mailbox, subject: 'old' })).notice).toContain(
        'Only part of INBOX',
      )
  })

  test('a refused search is an error, not an empty result', async () => {
    const answer = (command) => (command.startsWith('UID SEARCH') ? 'NO Index is rebuilding' : undefined)
    const { api } = await newUser(dovecot(), { imapPort: (await withQuirk(dovecot(), { answer })).port })
    await expect(api.searchAccountMessages({ body: 'x' })).rejects.toThrow('Index is rebuilding')
  })
})
