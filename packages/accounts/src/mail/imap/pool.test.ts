import { startDelayProxy } from '@openagentemail/testkit/peers/delay-proxy'
import { installed } from '@openagentemail/testkit/peers/installed'
import { describe, expect, test, vi } from 'vitest'
import { disposed, newUser, useDovecot, withQuirk } from '../../../test/setup.ts'

const INBOX = { mailbox: 'INBOX' }
const many = (count, call) => Promise.all(Array.from({ length: count }, call))

describe.runIf(installed('dovecot'))('connections', () => {
  const dovecot = useDovecot()

  async function proxied() {
    const proxy = disposed(await startDelayProxy({ port: dovecot().port }))
    return { ...(await newUser(dovecot(), { imapPort: proxy.port })), proxy }
  }

  test('20 calls at once share three, and the call after a reset reconnects', async () => {
    const { api, proxy, put } = await proxied()
    await put()
    const pages = await many(20, (_, n) => api.listAccountMessages({ mailbox: n % 2 ? 'Sent' : 'INBOX' }))
    expect(pages.map(({ count }) => count).join('')).toBe('10'.repeat(10))
    expect(proxy.connections.peak).toBe(3)
    proxy.reset()
    expect((await api.markAccountMessages({ ...INBOX, uid: 1, read: true })).success).toBe(true)
    proxy.reset()
    expect((await api.getAccountMessage({ ...INBOX, uid: 1 })).flags).toEqual(['\\Seen'])
  })

  test('the call after an outage works', async () => {
    const { api, proxy } = await proxied()
    await proxy.stop()
    await expect(api.listAccountMessages(INBOX)).rejects.toThrow('could not be reached')
    await proxy.start()
    expect((await api.listAccountMessages(INBOX)).count).toBe(0)
  })

  test('searches that never end hold up no other call', async () => {
    let searches = 0
    const command = (text) => (text.includes('UID SEARCH') && ++searches ? '' : text)
    const { api, put } = await newUser(dovecot(), {
      imapPort: (await withQuirk(dovecot(), { command })).port,
    })
    await put()
    many(5, () => api.searchAccountMessages({ body: 'x' })).catch(() => {})
    await vi.waitFor(() => expect(searches).toBe(2), { timeout: 20_000 })
    expect((await api.listAccountMessages(INBOX)).count).toBe(1)
  })

  test('a wrong password and an unknown folder are told apart, and an edit takes effect', async () => {
    const { api, write, written, proxy } = await proxied()
    await expect(api.listAccountMessages({ mailbox: 'Nowhere' })).rejects.toThrow('no folder "Nowhere"')
    write('accounts.json', {
      version: 1,
      accounts: [{ ...written, imap: { ...written.imap, pass: 'wrong' } }],
    })
    await expect(api.listAccountMessages(INBOX)).rejects.toMatchObject({ code: 'mail_login_failed' })
    await vi.waitFor(() => expect(proxy.connections.open).toBe(0), { timeout: 20_000 })
  })

  test('a folder that another connection is just making can be opened and filled', async () => {
    const refused = new Set()
    // The first of each command goes to no folder, and gets the refusal that Dovecot has for that race.
    const command = (text) =>
      text.replace(/^(\w+ (EXAMINE|APPEND|UID MOVE 1)) \w+/, (whole, start, name) =>
        refused.has(name) ? whole : refused.add(name) && `${start} Nowhere`,
      )
    const reply = (text) => text.replace(/ NO .*Nowhere.*/, ' NO [ALREADYEXISTS] Mailbox already exists')
    const { port } = await withQuirk(dovecot(), { command, reply })
    const { api, contents } = await newUser(dovecot(), { imapPort: port })
    const { uid } = await api.createAccountDraft({ to: 'ana@x.example', subject: 'Hello', text: 'Hello.' })
    expect((await api.listAccountMessages({ mailbox: 'Drafts' })).count).toBe(1)
    await api.deleteAccountMessages({ mailbox: 'Drafts', uid })
    expect([refused.size, (await contents('Trash')).length]).toEqual([3, 1])
  })

  test('line breaks in a folder or a criterion stay text', async () => {
    const { api, put, contents } = await proxied()
    await put({}, 'Junk')
    const text = 'x"\r\nA1 DELETE Junk\r\n'
    await expect(api.listAccountMessages({ mailbox: text })).rejects.toMatchObject({ name: 'ApiError' })
    const outcome = await api.searchAccountMessages({ subject: text }).then(
      ({ count }) => count,
      ({ name }) => name,
    )
    expect([0, 'ApiError']).toContain(outcome)
    expect(await contents('Junk')).toHaveLength(1)
  })
})

describe.runIf(installed('dovecot'))('a server that allows one connection', () => {
  const dovecot = useDovecot({ config: 'mail_max_userip_connections = 2' })

  test('still answers overlapping calls', async () => {
    const { api } = await newUser(dovecot())
    expect(await many(8, () => api.listAccountMessages(INBOX))).toHaveLength(8)
  })
})
