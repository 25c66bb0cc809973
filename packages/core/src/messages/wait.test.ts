import { setTimeout as sleep } from 'node:timers/promises'
import { codeMail } from '@openagentemail/testkit/mail'
import { engines } from '@openagentemail/testkit/storage'
import { messageOperations } from '@openagentemail/tool-schema'
import { describe, expect, test } from 'vitest'
import { useCore } from '../../test/open-test-core.ts'
import { queryStored } from '../../test/query-stored.ts'

const waitForMessage = messageOperations.find(({ name }) => name === 'waitForMessage')

describe.each(engines())('$name', (engine) => {
  const world = useCore(engine, { MAX_WAITS_PER_TOKEN: 3 })
  const wait = ({ api, address }, input) => api.waitForMessage({ address, timeoutSec: 30, ...input })
  const code = async (identity, input) => (await wait(identity, input)).otp.codes[0]
  const timeout = (identity, input) =>
    wait(identity, { timeoutSec: 1, ...input }).then(expect.unreachable, (error) => error)

  /** Resolves once the wait has taken its place, with its outcome still to come. */
  async function park({ token, address }, signal = new AbortController().signal) {
    const caller = await world.core.authenticate(token)
    const notes = {}
    const options = { via: 'library', notes, signal: () => signal }
    const outcome = world.core.run(caller, waitForMessage, { address }, options).catch((error) => error)
    while (!notes.waitTimeoutSec) await sleep(5)
    return { outcome }
  }

  test('a second wait gives the second code, never the first', async () => {
    const qa = await world.identity()
    await world.deliver(qa.address, codeMail('111111'))
    expect(await code(qa)).toBe('111111')
    const { outcome } = await park(qa)
    await world.deliver(qa.address, codeMail('222222'))
    expect((await outcome).otp.codes).toEqual(['222222'])
  })

  test('a new code retires that sender’s older ones, and nothing else', async () => {
    const qa = await world.identity()
    await world.deliver(qa.address, { subject: 'Welcome' })
    await world.deliver(qa.address, codeMail('555555', { from: 'login@bank.example' }))
    await world.deliver(qa.address, codeMail('111111'))
    const newest = await world.deliver(qa.address, codeMail('222222'))
    expect([await code(qa), await code(qa), (await wait(qa)).subject]).toEqual([
      '222222',
      '555555',
      'Welcome',
    ])
    expect(await timeout(qa)).toMatchObject({
      status: 408,
      message: expect.stringContaining('mail_read_message'),
      details: { timeoutSec: 1, passedOver: { id: newest, reason: 'already_returned' } },
    })
  })

  test('one caller’s wait uses nothing up for another, and marks nothing read', async () => {
    const qa = await world.identity()
    await world.deliver(qa.address, codeMail('111111'))
    expect([await code(qa), await code({ ...qa, api: world.core.admin })]).toEqual(['111111', '111111'])
    expect((await qa.api.listMessages({ address: qa.address })).messages).toMatchObject([{ seen: false }])
  })

  test('read mail is passed over, and named', async () => {
    const qa = await world.identity()
    const id = await world.deliver(qa.address)
    await qa.api.markSeen({ address: qa.address, id })
    expect((await timeout(qa)).details.passedOver).toEqual({ id, reason: 'seen' })
  })

  test('filters ignore case, are plain text, and must both hold', async () => {
    const qa = await world.identity()
    await world.deliver(
      qa.address,
      codeMail('111111', { from: 'Ärzte <a@x.example>', subject: 'ПОДТВЕРДИТЕ 100%' }),
    )
    await world.deliver(qa.address, codeMail('222222', { from: 'b@x.example', subject: 'Подтвердите 100%' }))
    expect((await timeout(qa, { subjectContains: '_%' })).details.passedOver).toBeUndefined()
    expect(await code(qa, { fromContains: 'äRZTE', subjectContains: 'подтвердите 100%' })).toBe('111111')
  })

  test('waits parked together all get the mail, up to the limit', async () => {
    const qa = await world.identity()
    const parked = [await park(qa), await park(qa), await park(qa)]
    await expect(wait(qa)).rejects.toMatchObject({ code: 'too_many_waits', details: { retryAfterSec: 5 } })
    const id = await world.deliver(qa.address)
    expect(await Promise.all(parked.map(({ outcome }) => outcome))).toMatchObject([{ id }, { id }, { id }])
  })

  test('a cancelled wait uses nothing up', async () => {
    const qa = await world.identity()
    const cancel = new AbortController()
    const { outcome } = await park(qa, cancel.signal)
    await world.deliver(qa.address, codeMail('111111'))
    cancel.abort()
    expect(await outcome).toMatchObject({ code: 'client_disconnected' })
    expect(await code(qa)).toBe('111111')
  })

  test('a wait that is cancelled as it answers retires no code', async () => {
    const qa = await world.identity()
    for (const sent of ['111111', '222222'])
      await world.deliver(qa.address, { ...codeMail(sent), subject: `Round ${sent[0]}` })
    const signals = [new AbortController().signal, AbortSignal.abort()]
    const options = { via: 'library', signal: () => signals.shift() }
    const cancelled = world.core.run(
      await world.core.authenticate(qa.token),
      waitForMessage,
      { address: qa.address },
      options,
    )
    await expect(cancelled).rejects.toMatchObject({ code: 'client_disconnected' })
    expect([await code(qa, { subjectContains: 'Round 1' }), await code(qa)]).toEqual(['111111', '222222'])
  })

  test('deleting the code that was given does not bring back the one before it', async () => {
    const qa = await world.identity()
    for (const sent of ['111111', '222222']) await world.deliver(qa.address, codeMail(sent))
    await qa.api.deleteMessage({ address: qa.address, id: (await wait(qa)).id })
    expect((await timeout(qa)).details.passedOver.reason).toBe('already_returned')
  })

  test('finds a match behind thousands of unread mails, wherever a slice ends', async () => {
    const qa = await world.identity()
    for (const sent of ['111111', '222222', '333333'])
      await world.deliver(qa.address, { ...codeMail(sent), from: `no-reply@shop${sent[0]}.example` })
    await world.deliver(qa.address, { subject: 'News' })
    const columns = `identity_id, content_id, origin, received_at, size, fingerprint, thread_id, "from", from_address,
      "to", subject, date, snippet, folded_from, folded_subject, has_otp, automatic, source, seen`
    await queryStored(
      world,
      `insert into messages (${columns}) select ${columns} from messages, generate_series(1, 3997) where subject = 'News'`,
    )
    const reopened = { ...qa, api: world.core.admin }
    for (const n of '123') expect(await code(reopened, { fromContains: `shop${n}` })).toBe(n.repeat(6))
    expect((await timeout(reopened, { fromContains: 'shop1' })).code).toBe('timeout')
  })

  test('afterId walks the inbox oldest first, keeping no state', async () => {
    const qa = await world.identity()
    const [first, second] = [await world.deliver(qa.address), await world.deliver(qa.address)]
    await qa.api.markSeen({ address: qa.address, id: first })
    const after = async (afterId) => (await wait(qa, { afterId })).id
    expect([await after('0'), await after('0'), await after(first)]).toEqual([first, first, second])
    expect((await timeout(qa, { afterId: second })).code).toBe('timeout')
    await expect(after('7')).rejects.toMatchObject({ code: 'not_found' })
  })

  test('fromDomain takes only proven mail, which a forgery cannot retire', async () => {
    const qa = await world.identity()
    const proven = (domain) => ({ auth: { spf: 'pass', dkim: 'pass', dmarc: 'pass', domain } })
    await world.deliver(
      qa.address,
      codeMail('111111', { from: 'a@mail.shop.example' }),
      proven('mail.shop.example'),
    )
    await world.deliver(
      qa.address,
      codeMail('222222', { from: 'a@evilshop.example' }),
      proven('evilshop.example'),
    )
    await world.deliver(qa.address, codeMail('333333', { from: 'a@mail.shop.example' }))
    expect(await code(qa)).toBe('333333')
    expect(await code(qa, { fromDomain: 'Shop.Example' })).toBe('111111')
  })

  test.each(['rotateToken', 'deleteIdentity'])('%s ends a parked wait', async (operation) => {
    const qa = await world.identity()
    const { outcome } = await park(qa)
    await world.core.admin[operation]({ address: qa.address })
    expect(await outcome).toMatchObject({ code: 'unauthorized' })
  })

  test('a child that loses its scope with its parent gets nothing from a parked wait', async () => {
    const parent = await world.identity({ scopes: ['identities:create', 'read:messages'] })
    const child = await world.identity({}, parent.api)
    const { outcome } = await park(child)
    await world.core.admin.rotateToken({ address: parent.address, scopes: [] })
    await world.deliver(child.address)
    expect(await outcome).toMatchObject({ code: 'unauthorized' })
  })

  test('what was returned is remembered across a restart, which ends parked waits', async () => {
    const qa = await world.identity()
    await world.deliver(qa.address, codeMail('111111'))
    await wait(qa)
    const { outcome } = await park(qa)
    await world.restart({ MCP_MAX_WAIT_SECONDS: 1 })
    expect(await outcome).toMatchObject({ code: 'unavailable' })
    const api = world.core.as(await world.core.authenticate(qa.token))
    expect((await timeout({ ...qa, api }, { timeoutSec: 600 })).details).toMatchObject({ timeoutSec: 1 })
  })
})
