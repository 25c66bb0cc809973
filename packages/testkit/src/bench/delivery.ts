// Getting mail into either server, and checking what comes back out.
import assert from 'node:assert/strict'
import { codeMail, rawMail } from '../mail.ts'
import { type Endpoint, type Inbox, type Mail, type Read, spread, withSmtp } from './black-box.mjs'
import type { Target } from './targets.ts'
import { perSecond, timed } from './timing.ts'

export const SMTP_LANES = 8
export const HTTP_LANES = 16

export function codeOf(serial: number): string {
  return String(100_000 + ((serial * 7919) % 900_000))
}

export function subjectOf(serial: number): string {
  return `Your account [m${serial}]`
}

export function serialOf(subject: string): number {
  return Number(/\[m(\d+)\]/.exec(subject)?.[1])
}

export function smallMail(to: string, serial: number): Mail {
  const [subject, code] = [subjectOf(serial), codeOf(serial)]
  return { to, subject, code, parts: [rawMail(codeMail(code, { to, subject }))] }
}

export function checkRead(got: Read, serial: number): void {
  assert.equal(serialOf(got.subject), serial)
  assert.equal(got.codes[0], codeOf(serial))
}

export function deliver(smtp: Endpoint, mail: Mail): Promise<void> {
  return withSmtp(smtp, 1, async ([session]) => session?.deliver(mail))
}

/** Gives the mails accepted per second. */
export function deliverAll(smtp: Endpoint, count: number, mailAt: (index: number) => Mail): Promise<number> {
  return withSmtp(smtp, SMTP_LANES, async (sessions) => {
    const send = async (index: number, lane: number): Promise<void> => sessions[lane]?.deliver(mailAt(index))
    return perSecond(count, await timed(() => spread({ lanes: SMTP_LANES, count }, send)))
  })
}

export async function createInboxes({ driver }: Target, count: number, prefix = 'inbox'): Promise<Inbox[]> {
  const inboxes: Inbox[] = []
  await spread({ lanes: HTTP_LANES, count }, async (index) => {
    const inbox = await driver.createIdentity(`${prefix}-${index}`)
    assert.ok(inbox.address.startsWith(`${prefix}-${index}@`), `created ${inbox.address}`)
    inboxes[index] = inbox
  })
  return inboxes
}

/** Goes round and round the list. */
export function cycle<Item>(items: readonly Item[], index: number): Item {
  const item = items[index % items.length]
  assert.ok(item !== undefined, 'the list is empty')
  return item
}
