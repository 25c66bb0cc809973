// Through Postfix and Dovecot: how long after a bare IDLE client hears of a mail does a parked wait return it?
// Also times a first backfill.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { codeMail, rawMail } from '../mail.ts'
import { startDovecot } from '../peers/dovecot.ts'
import { startPostfix } from '../peers/postfix.ts'
import { startServer } from '../server.ts'
import { openSmtp } from '../smtp-session.ts'
import type { Engine } from '../storage.ts'
import { percentile, until } from './black-box.mjs'
import type { Table } from './markdown.ts'
import { type Options, onEachEngine, type Suite, scaled } from './suite.ts'
import { median, perSecond } from './timing.ts'

const ACCOUNT = 'all@agents.test'
const OLD_MAILS = 1000
const ROUNDS = 30
const TARGET_MS = 50
const SETTLE_MS = 200

async function measure(engine: Engine, options: Options): Promise<Table> {
  const oldMails = scaled(options, OLD_MAILS)
  await using dovecot = await startDovecot({ users: { [ACCOUNT]: 'secret' } })
  await using postfix = await startPostfix({ dovecot, catchAll: { domain: 'agents.test', account: ACCOUNT } })
  await using server = await startServer({ engine })
  await using bare = await dovecot.connect(ACCOUNT)
  const { address, client } = await server.identity()
  for (let n = 0; n < oldMails; n++) await bare.append('INBOX', rawMail({ to: address }), ['\\Seen'])

  await server.stop()
  await server.start({ IMAP_USER: ACCOUNT, IMAP_PASS: 'secret', IMAP_PORT: dovecot.port, IMAP_TLS: false })
  const began = performance.now()
  const following = async (): Promise<boolean> =>
    (await (await server.request('GET', '/healthz')).text()).includes('following')
  await until('the backfill', following, { pauseMs: 50, timeoutMs: 120_000 })
  const backfillPerSec = perSecond(oldMails, performance.now() - began)

  await bare.mailboxOpen('INBOX', { readOnly: true })
  void bare.idle()
  using smtp = await openSmtp(postfix.mxPort)
  const lags: number[] = []
  for (let round = 0; round < scaled(options, ROUNDS); round++) {
    const waiting = client.waitForMessage({ address, timeoutSec: 30 })
    const times = [once(bare, 'exists'), waiting].map((event) => event.then(() => performance.now()))
    await sleep(SETTLE_MS)
    await smtp.deliver(address, rawMail(codeMail('305118', { to: address })))
    const [heard = 0, returned = 0] = await Promise.all(times)
    assert.equal((await waiting).otp.codes[0], '305118')
    lags.push(Math.round(returned - heard))
  }
  return {
    title: `A catch-all mailbox with ${oldMails} old mails, ${engine.name}`,
    rows: [
      {
        'Backfill, mails/s': backfillPerSec,
        'Lag, p50 ms': median(lags),
        'Target, ms': TARGET_MS,
        'Lag, p90 ms': percentile(lags, 0.9),
        'Lag, most ms': percentile(lags, 1),
      },
    ],
  }
}

export const catchAll: Suite = onEachEngine(measure)
