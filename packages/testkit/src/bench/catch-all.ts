// Through Postfix and Dovecot: how long after a bare IDLE client hears of a mail does a parked wait return it?
// Also times a first backfill. Run it after a build: npx tsx packages/testkit/src/bench/catch-all.ts
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { codeMail, rawMail } from '../mail.ts'
import { startDovecot } from '../peers/dovecot.ts'
import { startPostfix } from '../peers/postfix.ts'
import { startServer } from '../server.ts'
import { openSmtp } from '../smtp-session.ts'
import { type Engine, engines } from '../storage.ts'

const ACCOUNT = 'all@agents.test'
const OLD_MAILS = 1000
const ROUNDS = 30
const TARGET_MS = 50
const SETTLE_MS = 200

async function measure(engine: Engine): Promise<Record<string, number>> {
  await using dovecot = await startDovecot({ users: { [ACCOUNT]: 'secret' } })
  await using postfix = await startPostfix({ dovecot, catchAll: { domain: 'agents.test', account: ACCOUNT } })
  await using server = await startServer({ engine })
  await using bare = await dovecot.connect(ACCOUNT)
  const { address, client } = await server.identity()
  for (let n = 0; n < OLD_MAILS; n++) await bare.append('INBOX', rawMail({ to: address }), ['\\Seen'])

  await server.stop()
  await server.start({ IMAP_USER: ACCOUNT, IMAP_PASS: 'secret', IMAP_PORT: dovecot.port, IMAP_TLS: false })
  const began = performance.now()
  while (!(await (await server.request('GET', '/healthz')).text()).includes('following')) await sleep(50)
  const backfillPerSec = Math.round((OLD_MAILS / (performance.now() - began)) * 1000)

  await bare.mailboxOpen('INBOX', { readOnly: true })
  void bare.idle()
  using smtp = await openSmtp(postfix.mxPort)
  const lags: number[] = []
  for (let round = 0; round < ROUNDS; round++) {
    const times = [once(bare, 'exists'), client.waitForMessage({ address, timeoutSec: 30 })].map((event) =>
      event.then(() => performance.now()),
    )
    await sleep(SETTLE_MS)
    await smtp.deliver(address, rawMail(codeMail('305118', { to: address })))
    const [heard = 0, returned = 0] = await Promise.all(times)
    lags.push(Math.round(returned - heard))
  }
  lags.sort((a, b) => a - b)
  const at = (share: number): number => lags[Math.ceil(share * ROUNDS) - 1] ?? Number.NaN
  if (at(0.5) > TARGET_MS) process.exitCode = 1
  return { backfillPerSec, lagP50Ms: at(0.5), lagP90Ms: at(0.9), lagMaxMs: at(1) }
}

const results: Record<string, object> = {}
for (const engine of engines()) results[engine.name] = await measure(engine)
console.table(results)
