// Does one large mail hold up those who read others?
import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import { codeMail, rawMail } from '../mail.ts'
import { findMail, type Inbox, type Mail, percentile, until } from './black-box.mjs'
import { compare } from './comparison.ts'
import { codeOf, cycle, deliver, deliverAll, smallMail, subjectOf } from './delivery.ts'
import { listStored, timedRead } from './stored.ts'
import { type Suite, scaled } from './suite.ts'
import type { Target } from './targets.ts'
import { median, medianOf, pending, timed } from './timing.ts'

const OTHERS = 50
const ROUNDS = 5
// What is left of a line of 78 bytes once base64 is decoded.
const PAYLOAD_SHARE = 57 / 78

function mailWith(to: string, serial: number, content: Buffer): Mail {
  const [subject, code] = [subjectOf(serial), codeOf(serial)]
  const attachment = { filename: 'scan.bin', content }
  return { to, subject, code, parts: [rawMail(codeMail(code, { to, subject, attachment }))] }
}

async function download({ kind, request, driver }: Target, inbox: Inbox, subject: string): Promise<Buffer> {
  const { id } = await until(subject, () => findMail(driver, inbox, subject))
  const ours = `/v1/messages/${id}/attachments/0?address=${inbox.address}`
  return request('GET', kind === 'oae' ? ours : `/api/v1/message/${id}/part/2`, inbox)
}

export const largeMail: Suite = (options) => {
  const bytes = scaled(options, 25e6)
  return compare(
    `A mail of ${bytes / 1e6} MB arrives while others are read`,
    options,
    async (target, figures) => {
      const { driver, smtp } = target
      const [reader, recipient] = [
        await driver.createIdentity('reader'),
        await driver.createIdentity('large'),
      ]
      await deliverAll(smtp, OTHERS, (n) => smallMail(reader.address, n))
      const others = await listStored(target, [reader], OTHERS)
      let reads = 0
      const read = (): Promise<number> => timedRead(target, cycle(others, reads++))
      figures['a read before, p50 ms'] = await medianOf(
        { count: scaled(options, 1000, OTHERS), seconds: 2 },
        read,
      )

      const rounds: Array<{ acceptedMs: number; downloadMs: number; during: number[] }> = []
      for (let round = 0; round < scaled(options, ROUNDS); round++) {
        const content = randomBytes(Math.round(bytes * PAYLOAD_SHARE))
        const mail = mailWith(recipient.address, round, content)
        let arriving = true
        const accepted = pending(
          timed(() => deliver(smtp, mail)).finally(() => {
            arriving = false
          }),
        )
        const during: number[] = []
        while (arriving) during.push(await read())
        const acceptedMs = await accepted
        const downloadMs = await timed(async () =>
          assert.ok(
            content.equals(await download(target, recipient, mail.subject)),
            'the attachment differs',
          ),
        )
        rounds.push({ acceptedMs, downloadMs, during })
      }
      const meanwhile = rounds.flatMap(({ during }) => during)
      figures['a read meanwhile, p50 ms'] = median(meanwhile)
      figures['a read meanwhile, p99 ms'] = percentile(meanwhile, 0.99)
      figures['the slowest read of an arrival, p50 ms'] = median(
        rounds.map(({ during }) => Math.max(...during)),
      )
      figures['until it is accepted, p50 ms'] = median(rounds.map(({ acceptedMs }) => acceptedMs))
      figures['download of its attachment, p50 ms'] = median(rounds.map(({ downloadMs }) => downloadMs))
    },
  )
}
