import { codeMail } from '@openagentemail/testkit/mail'
import { installed } from '@openagentemail/testkit/peers/installed'
import { accountMailOperations } from '@openagentemail/tool-schema'
import { describe, expect, test, vi } from 'vitest'
import { newUser, useDovecot, withQuirk } from '../../../test/setup.ts'

const eventually = (check) => vi.waitFor(check, { timeout: 20_000 })

describe.runIf(installed('dovecot'))('waiting', () => {
  const dovecot = useDovecot()

  async function watchedUser(quirk = {}) {
    const commands = []
    const proxy = await withQuirk(dovecot(), { answer: (command) => void commands.push(command), ...quirk })
    const idling = () => eventually(() => expect(commands).toContain('IDLE'))
    return { ...(await newUser(dovecot(), { imapPort: proxy.port })), proxy, commands, idling }
  }

  test('waits parked together share one IDLE, and all get the code', async () => {
    const { api, put, idling, commands } = await watchedUser()
    await put(codeMail('111111'), 'INBOX', [], new Date(Date.now() - 3_600_000))
    const waits = [1, 2, 3].map(() => api.waitForAccountMessage({ subject: 'verify' }))
    await idling()
    await put({ subject: 'Something else' })
    await put(codeMail('305118'))
    for (const { message } of await Promise.all(waits)) expect(message.otp.codes).toEqual(['305118'])
    expect(commands.filter((command) => command === 'IDLE')).toHaveLength(1)
  })

  test('never returns a code twice, or an older one from its sender', async () => {
    const { api, put } = await newUser(dovecot())
    await put(codeMail('111111'))
    await put(codeMail('222222'))
    const wait = (input) => api.waitForAccountMessage({ timeout_sec: 0, ...input })
    expect((await wait()).message.otp.codes).toEqual(['222222'])
    expect(await wait()).toMatchObject({ timed_out: true, message: null })
    expect((await wait({ after_uid: 0 })).message.uid).toBe(1)
    expect((await wait({ after_uid: 2 })).timed_out).toBe(true)
  })

  test('an unreadable mail fails one wait only', async () => {
    const { api, put } = await newUser(dovecot())
    await put(codeMail('305118'))
    await put({ html: '<b>'.repeat(6000) })
    await expect(api.waitForAccountMessage({})).rejects.toMatchObject({ code: 'too_large' })
    expect((await api.waitForAccountMessage({})).message.uid).toBe(1)
  })

  test('finds mail after its connections were reset', async () => {
    const { api, put, idling, proxy } = await watchedUser()
    const wait = api.waitForAccountMessage({})
    await idling()
    proxy.reset()
    await put(codeMail('305118'))
    expect((await wait).message.otp.codes).toEqual(['305118'])
  })

  test('finds mail on a server without IDLE', async () => {
    const { api, put, commands } = await watchedUser({ reply: (text) => text.replaceAll(' IDLE', '') })
    const wait = api.waitForAccountMessage({})
    await eventually(() => expect(commands).toContain('NOOP'))
    await put(codeMail('305118'))
    expect((await wait).message.uid).toBe(1)
  })

  test('a caller that leaves, or a shutdown, ends the wait and its connection', async () => {
    const { accounts, api, idling, proxy } = await watchedUser()
    const operation = accountMailOperations.find(({ name }) => name === 'waitForAccountMessage')
    const leaving = new AbortController()
    const left = accounts.run(
      accounts.clients.local(),
      operation,
      {},
      { via: 'rest', signal: () => leaving.signal },
    )
    const parked = api.waitForAccountMessage({})
    await idling()
    leaving.abort()
    await expect(left).rejects.toMatchObject({ code: 'client_disconnected' })
    await accounts.close()
    expect((await parked).timed_out).toBe(true)
    await eventually(() => expect(proxy.connections.open).toBe(0))
  })
})
