import { codeMail, rawMail } from '@openagentemail/testkit/mail'
import { startDovecot } from '@openagentemail/testkit/peers/dovecot'
import { installed } from '@openagentemail/testkit/peers/installed'
import { engines } from '@openagentemail/testkit/storage'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { useCore } from '../../test/open-test-core.ts'

const LONG_AGO = new Date('2020-01-01')
const soon = (look) => vi.waitFor(look, { timeout: 30_000, interval: 50 })

describe.skipIf(!installed('dovecot')).each(engines())('on $name', (engine) => {
  const world = useCore(engine, { MAX_MESSAGE_BYTES: 200_000 })
  let dovecot
  let mailboxes = 0
  beforeAll(async () => {
    dovecot = await startDovecot({ users: {} })
  })
  afterAll(() => dovecot?.[Symbol.asyncDispose]())

  /** A fresh catch-all mailbox, which the core does not follow yet. */
  async function mailbox(server = dovecot) {
    const user = `all${++mailboxes}@agents.test`
    await server.setUser(user, 'secret')
    const settings = { IMAP_USER: user, IMAP_PASS: 'secret', IMAP_PORT: server.port, IMAP_TLS: false }
    return {
      user,
      settings,
      async append(to, fields = {}, flags = [], date = undefined) {
        await using client = await server.connect(user)
        const raw = Buffer.isBuffer(fields) ? fields : rawMail({ to, ...fields })
        return (await client.append('INBOX', raw, flags, date)).uid
      },
      async follow(more = {}) {
        await world.restart({ ...settings, ...more })
        await soon(async () => expect(await world.core.catchAll.status()).toEqual({ state: 'following' }))
      },
      async contents() {
        await using client = await server.connect(user)
        await client.mailboxOpen('INBOX', { readOnly: true })
        const all = await client.fetchAll('1:*', { envelope: true, flags: true })
        return all.map(({ envelope, flags }) =>
          [envelope.subject, ...[...flags].filter((flag) => flag !== '\\Recent')].join(' '),
        )
      },
    }
  }
  const list = async ({ address }) => (await world.core.admin.listMessages({ address, since: '0' })).messages
  const holds = (identity, subjects) =>
    soon(async () => expect((await list(identity)).map(({ subject }) => subject)).toEqual(subjects))

  test('the backfill keeps UIDs and read flags, and leaves the mailbox as it was', async () => {
    const [box, qa] = [await mailbox(), await world.identity()]
    await box.append('nobody@agents.test', { subject: 'other' })
    await box.append(qa.address, { subject: 'read' }, ['\\Seen'], LONG_AGO)
    await box.append(qa.address, { subject: 'unread' }, [], LONG_AGO)
    await box.follow()
    expect(await list(qa)).toMatchObject([
      { id: '2', seen: true },
      { id: '3', seen: false },
    ])

    const waiting = world.core.admin.waitForMessage({
      address: qa.address,
      subjectContains: 'verify',
      timeoutSec: 20,
    })
    await box.append(qa.address, codeMail('305118'))
    expect(await waiting).toMatchObject({ id: '4', otp: { codes: ['305118'] } })
    expect(await box.contents()).toEqual(['other', 'read \\Seen', 'unread', 'Verify your email'])
    await expect(world.identity({ localpart: box.user.split('@')[0] })).rejects.toMatchObject({
      code: 'address_exists',
    })
  })

  test('a new UIDVALIDITY repeats nothing, misses nothing and reuses no id', async () => {
    const [box, qa] = [await mailbox(), await world.identity()]
    const twin = rawMail({ to: qa.address, subject: 'twin', headers: { 'Message-ID': null } })
    await box.follow()
    await box.append(qa.address, twin)
    await box.append(qa.address, twin)
    await holds(qa, ['twin', 'twin'])
    await world.restart()
    await box.append(qa.address, twin)
    await dovecot.changeUidValidity(box.user)
    await box.follow()
    await box.append(qa.address, { subject: 'after' })
    await holds(qa, ['twin', 'twin', 'twin', 'after'])
    // UIDs up to 4 named mail in the first test's mailbox.
    for (const { id } of await list(qa)) expect(Number(id)).toBeGreaterThan(4)
  })

  test('the owner’s new address gets all its earlier mail, an agent’s the latest, a re-created one none', async () => {
    const [box, witness] = [await mailbox(), await world.identity()]
    await world.core.admin.deleteIdentity({ address: (await world.identity({ localpart: 'again' })).address })
    for (const name of ['owners', 'agents', 'again'])
      await box.append(`${name}@agents.test`, { subject: 'old' }, [], LONG_AGO)
    await box.follow()
    await box.append(`owners@agents.test, agents@agents.test, again@agents.test, ${witness.address}`, {
      subject: 'recent',
    })
    await holds(witness, ['recent'])

    const parent = await world.identity({ scopes: ['identities:create', 'read:messages'] })
    const again = await world.identity({ localpart: 'again' })
    const agents = await world.identity({ localpart: 'agents', scopes: ['read:messages'] }, parent.api)
    const owners = await world.identity({ localpart: 'owners' })
    await soon(async () =>
      expect((await list(owners)).map(({ subject }) => subject).sort()).toEqual(['old', 'recent']),
    )
    await world.core.admin.deleteIdentity({ address: parent.address })
    await box.follow()
    await box.append(again.address, { subject: 'later' })
    await holds(again, ['later'])
    await holds(agents, ['recent'])
  })

  test('an old code that is copied after a new one is not taken for the newest', async () => {
    const box = await mailbox()
    await box.append('late@agents.test', codeMail('111111'), [], LONG_AGO)
    await box.follow()
    const witness = await world.identity()
    await box.append(`late@agents.test, ${witness.address}`, codeMail('222222'))
    await holds(witness, ['Verify your email'])
    const late = await world.identity({ localpart: 'late' })
    await holds(late, ['Verify your email', 'Verify your email'])
    expect((await late.api.waitForMessage({ address: late.address, timeoutSec: 5 })).otp.codes).toEqual([
      '222222',
    ])
  })

  test('oversized and unparseable mail shows up, says why, and holds up nothing', async () => {
    const [box, qa] = [await mailbox(), await world.identity()]
    await box.append(qa.address, {
      subject: 'huge',
      attachment: { filename: 'a.bin', content: Buffer.alloc(300_000) },
    })
    await box.append(qa.address, { html: '<div>'.repeat(6000) })
    await box.append(qa.address, { subject: 'next' })
    await box.follow()
    const read = await Promise.all(
      (await list(qa)).map(({ id }) => world.core.admin.readMessage({ address: qa.address, id })),
    )
    expect(read).toMatchObject([
      { subject: 'huge', unreadable: expect.stringContaining('MAX_MESSAGE_BYTES') },
      { unreadable: expect.any(String) },
      { subject: 'next' },
    ])
  })

  test('RETENTION_DAYS deletes only old mail that went to identities alone', async () => {
    const [box, qa] = [await mailbox(), await world.identity()]
    await box.append(qa.address, { subject: 'expired' }, [], LONG_AGO)
    await box.append(`${qa.address}, ${box.user}`, { subject: 'shared' }, [], LONG_AGO)
    await box.append('person@agents.test', { subject: 'flagged' }, ['\\Deleted'], LONG_AGO)
    await box.append(qa.address, { subject: 'task', headers: { 'X-OA-Task': '1' } }, [], LONG_AGO)
    await box.append(qa.address, { subject: 'young' })
    await box.follow({ RETENTION_DAYS: 30 })
    expect(await box.contents()).toEqual(['shared', 'flagged \\Deleted', 'task', 'young'])
  })

  test('a server without IDLE is polled, and one without UIDPLUS has nothing deleted', async () => {
    await using plain = await startDovecot({ users: {}, without: ['IDLE', 'UIDPLUS'] })
    const [box, qa] = [await mailbox(plain), await world.identity()]
    await box.append(qa.address, { subject: 'expired' }, [], LONG_AGO)
    await box.follow({ RETENTION_DAYS: 30 })
    await box.append(qa.address, { subject: 'polled' })
    await world.core.admin.waitForMessage({ address: qa.address, subjectContains: 'polled', timeoutSec: 20 })
    expect(await box.contents()).toEqual(['expired', 'polled'])
    await world.restart()
  })

  test('a wrong password and an untrusted certificate show in the status', async () => {
    const { settings } = await mailbox()
    const wrong = { login: { IMAP_PASS: 'wrong' }, tls: { IMAP_PORT: dovecot.tlsPort, IMAP_TLS: true } }
    for (const [reason, change] of Object.entries(wrong)) {
      await world.restart({ ...settings, ...change })
      await soon(async () => expect(await world.core.catchAll.status()).toEqual({ state: 'failing', reason }))
    }
  })

  test.runIf(engine.name === 'PostgreSQL')('one replica follows, and another takes over', async () => {
    const [box, qa] = [await mailbox(), await world.identity()]
    await box.follow()
    const first = world.core
    world.core = await world.open(box.settings)
    const unnamed = (subject) => ({ subject, headers: { 'Message-ID': null } })
    await box.append(qa.address, unnamed('one'))
    await holds(qa, ['one'])
    await first.close()
    await box.append(qa.address, unnamed('two'))
    await holds(qa, ['one', 'two'])
  })
})
