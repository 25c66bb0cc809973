// Times a connected account's operations on Dovecot, with 10,000 messages and 30 ms added to each round trip.
import assert from 'node:assert/strict'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
// By path, because the accounts package depends on this one for its tests.
import { openAccounts } from '../../../accounts/src/index.ts'
import { rawMail } from '../mail.ts'
import { startDelayProxy } from '../peers/delay-proxy.ts'
import { startDovecot } from '../peers/dovecot.ts'
import type { Table } from './markdown.ts'
import { type Options, scaled } from './suite.ts'

const MESSAGES = 10_000
const ROUND_TRIP_MS = 30
const RUNS = 15
const USER = 'bench@example.test'
const PASSWORD = 'bench-password'

function mail(n: number): Buffer {
  const html = `<p>Order ${n} has shipped.</p>${'<p>It should reach you within <b>three</b> days.</p>\r\n'.repeat(80)}`
  return rawMail({ to: USER, subject: `Order ${n}`, html })
}

export async function accounts(options: Options): Promise<Table[]> {
  const messages = scaled(options, MESSAGES, 50)
  await using dovecot = await startDovecot({ users: { [USER]: PASSWORD } })
  await using proxy = await startDelayProxy({ port: dovecot.port, roundTripMs: ROUND_TRIP_MS })
  await using other = await dovecot.connect(USER)
  for (let n = 1; n <= messages; n++) await other.append('INBOX', mail(n))

  const folder = await mkdtemp(join(tmpdir(), 'accounts-bench-'))
  const server = { host: proxy.host, port: proxy.port, user: USER, pass: PASSWORD, tls: false }
  const account = { id: 'bench', label: 'Bench', imap: server, smtp: server, mail: { defaultFrom: USER } }
  const ACCOUNTS_FILE = join(folder, 'accounts.json')
  await writeFile(ACCOUNTS_FILE, JSON.stringify({ version: 1, accounts: [account] }))
  const { admin, close } = await openAccounts({ settings: { ACCOUNTS_FILE } })

  const rows: Table['rows'] = []

  async function measure(
    name: string,
    call: (run: number) => Promise<unknown>,
    { runs = scaled(options, RUNS), before = async (): Promise<unknown> => undefined, alone = true } = {},
  ): Promise<void> {
    const samples: { p50Ms: number; roundTrips?: number }[] = []
    for (let run = 0; run < runs; run++) {
      await before()
      const [started, trips] = [performance.now(), proxy.roundTrips()]
      await call(run)
      const p50Ms = Math.round(performance.now() - started)
      samples.push({ p50Ms, ...(alone && { roundTrips: proxy.roundTrips() - trips }) })
    }
    const middle = samples.sort((a, b) => a.p50Ms - b.p50Ms)[runs >> 1]
    rows.push({ Call: name, 'p50 ms': middle?.p50Ms, 'Round trips': middle?.roundTrips })
  }

  const list = async (): Promise<void> =>
    assert.equal((await admin.listAccountMessages({ mailbox: 'INBOX', limit: 50 })).messages.length, 50)
  try {
    await measure('list_messages(50), first call', list, { runs: 1 })
    await measure('list_messages(50), repeated', list)
    await measure('list_messages(50), after new mail', list, { before: () => other.append('INBOX', mail(0)) })
    await measure('get_message', async (run) => {
      const message = await admin.getAccountMessage({ mailbox: 'INBOX', uid: run + 1 })
      assert.ok(JSON.stringify(message).includes(`Order ${run + 1} has shipped`), 'read another message')
    })
    await measure('search_messages, subject', async (run) => {
      const found = await admin.searchAccountMessages({ subject: `Order ${messages - run}` })
      assert.equal(found.messages.length, 1)
    })
    await measure(
      'search_messages, body',
      async (run) =>
        assert.deepEqual((await admin.searchAccountMessages({ body: `absent ${run}` })).messages, []),
      { runs: 3 },
    )

    let searching = true
    const searches = (async (): Promise<void> => {
      for (let n = 0; searching; n++) await admin.searchAccountMessages({ body: `nowhere ${n}` })
    })()
    await measure('list_messages(50), during body searches', list, { alone: false })
    searching = false
    await searches
    return [{ title: `A connected account with ${messages} messages, ${ROUND_TRIP_MS} ms away`, rows }]
  } finally {
    await close()
    await rm(folder, { recursive: true })
  }
}
