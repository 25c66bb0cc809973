import assert from 'node:assert/strict'
import type { Radicale } from '@openagentemail/testkit/peers/radicale'
import type { ImapFlow } from 'imapflow'
import type { Placeholders, Scenario, SeedCalendar } from '../recordings/scenario.ts'
import { logIn } from './mail-server.ts'
import type { Peers } from './peers.ts'

/** Stands in when there is no CalDAV server. The steps that would contact it do not run. */
const NO_CALDAV = 'http://caldav.invalid/'

/** Empties the scenario's mailboxes and calendars, and fills them with its seed. */
export async function seed({ mail, calendars }: Peers, scenario: Scenario): Promise<Placeholders> {
  const placeholders: Placeholders = new Map()
  for (const { id, login } of scenario.accounts) {
    const isOwn = ({ account }: { account: string }): boolean => account === id
    using imap = await logIn(mail, login)
    await resetFolders(imap, scenario.seed.folders[id] ?? [])
    for (const { ref, mailbox, lines, flags, internalDate } of scenario.seed.messages.filter(isOwn)) {
      const appended = await imap.append(mailbox, withCrlf(lines), flags, new Date(internalDate))
      assert(appended !== false && appended.uid, `The IMAP server gave no UID for the message ${ref}.`)
      placeholders.set(`uid:${ref}`, appended.uid)
    }
    if (!calendars) continue
    for (const calendar of scenario.seed.calendars.filter(isOwn)) {
      placeholders.set(`calendar:${calendar.ref}`, await resetCalendar(calendars, login, calendar))
    }
  }
  return placeholders
}

/** The text of an accounts.json that leads to the peers. */
export function accountsFile({ mail, calendars }: Peers, scenario: Scenario): string {
  const accounts = scenario.accounts.map(({ login: user, caldav, ...rest }) => {
    const login = { user, pass: mail.passwords[user] }
    return {
      ...rest,
      imap: { host: mail.host, port: mail.imapPort, tls: false, ...login },
      smtp: { host: mail.host, port: mail.smtpPort, tls: false, ...login },
      ...(caldav && { caldav: { url: calendars?.url ?? NO_CALDAV, ...login } }),
    }
  })
  return JSON.stringify({ version: 1, accounts })
}

async function resetFolders(imap: ImapFlow, wanted: string[]): Promise<void> {
  const folders = await imap.list()
  for (const { path, flags } of folders) {
    if (flags.has('\\Noselect') || (await imap.mailboxOpen(path)).exists === 0) continue
    assert(await imap.messageDelete('1:*'), `The IMAP server did not empty ${path}.`)
  }
  await imap.mailboxClose()
  for (const path of wanted) {
    if (!folders.some((folder) => folder.path === path)) await imap.mailboxCreate(path)
  }
}

async function resetCalendar(radicale: Radicale, user: string, calendar: SeedCalendar): Promise<string> {
  await radicale.request(user, `${encodeURIComponent(user)}/${calendar.ref}/`, { method: 'DELETE' })
  const url = await radicale.createCalendar(user, calendar.ref, calendar.displayName, calendar.description)
  for (const { file, lines } of calendar.objects) {
    const { status } = await radicale.request(user, url + file, { method: 'PUT', body: withCrlf(lines) })
    assert.equal(status, 201, `Radicale answered ${status} to ${file}.`)
  }
  return url
}

function withCrlf(lines: string[]): string {
  return lines.map((line) => `${line}\r\n`).join('')
}
