import { connectImap, type ImapOptions } from '@openagentemail/net/imap'
import { createRelay } from '@openagentemail/net/smtp'
import type { Account, CalDav } from '../config/account.ts'
import { providerAt } from './providers.ts'

export interface Check {
  /** A file's path, or an account's id and a protocol. */
  name: string
  ok: boolean
  problem?: string
}

export type CheckCalDav = (caldav: CalDav) => Promise<void>

export function serverOptions(server: Account['imap'], accessToken?: () => Promise<string>): ImapOptions {
  // Known providers all have TLS, so a server without it is someone else.
  return { ...server, accessToken, requireTls: providerAt(server.host) !== undefined }
}

/** Logs in afresh to each of the account's servers. */
export function checkLogins(
  account: Account,
  accessToken: (() => Promise<string>) | undefined,
  checkCalDav?: CheckCalDav,
): Promise<Check[]> {
  const { id, imap, smtp, caldav } = account
  const check = (protocol: string, login: Promise<unknown>): Promise<Check> =>
    login.then(
      () => ({ name: `${id} ${protocol}`, ok: true }),
      (error: Error) => ({ name: `${id} ${protocol}`, ok: false, problem: error.message }),
    )
  return Promise.all([
    check(
      'IMAP',
      connectImap(serverOptions(imap, accessToken)).then((client) => client.close()),
    ),
    check('SMTP', createRelay(serverOptions(smtp, accessToken)).verify()),
    ...(caldav && checkCalDav ? [check('CalDAV', checkCalDav(caldav))] : []),
  ])
}
