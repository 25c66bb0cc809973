import { connectImap, type ImapFlow, toMailServerError } from '@openagentemail/net/imap'
import { createRelay, type Mail, type SendResult } from '@openagentemail/net/smtp'
import type { Sender } from '@openagentemail/policy'
import { LRUCache } from 'lru-cache'
import pLimit from 'p-limit'
import type { Account } from '../config/account.ts'
import type { AccountStore } from '../config/store.ts'
import { serverOptions } from '../connecting/logins.ts'
import { createAccessTokens } from '../connecting/oauth.ts'
import type { Context } from '../context.ts'
import { isLoginFailure } from './errors.ts'
import { createPool, type Pool } from './imap/pool.ts'
import { createWatch, type Watch } from './imap/watch.ts'
import type { Page } from './reading/page.ts'
import type { Screen } from './reading/screen.ts'
import type { Digest } from './reading/summaries.ts'

/** Also how long an unused connection stays open. */
const SILENCE_TIMEOUT_MS = 120_000
const DIGEST_CHARACTERS = 2_000_000
const REMEMBERED_SENDERS = 50_000

/** One account's connections, and what is remembered of its mail. */
export interface Session {
  pool: Pool
  watch: Watch
  send(mail: Mail): Promise<SendResult>
  /** Refuses further mail, and waits for the SMTP server's answer to what it is taking. */
  endSending(): Promise<void>
  /** Runs moves and deletions one at a time. */
  removing<T>(work: () => Promise<T>): Promise<T>
  digests: LRUCache<string, Digest>
  pages: LRUCache<string, Page>
  senders: LRUCache<string, Sender>
  /** Set for a call whose client may not see every sender's mail. */
  screen?: Screen
  close(): Promise<void>
}

export function openSession(context: Context, store: AccountStore, { imap, smtp, oauth }: Account): Session {
  const tokens = oauth && createAccessTokens(context, store, oauth)
  const relay = createRelay({ ...serverOptions(smtp, tokens?.get), maxConnections: 2 })
  const imapOptions = {
    ...serverOptions(imap, tokens?.get),
    silenceTimeoutMs: SILENCE_TIMEOUT_MS,
    // Leaving IDLE would cost each call a round trip.
    imapflow: { disableAutoIdle: true },
  }

  function mayPassWithNewToken(error: unknown): boolean {
    if (!tokens || !isLoginFailure(error)) return false
    tokens.forget()
    return true
  }

  const connect = (): Promise<ImapFlow> =>
    connectImap(imapOptions).catch((error) =>
      mayPassWithNewToken(error) ? connectImap(imapOptions) : Promise.reject(error),
    )
  const isImapError = (error: unknown): boolean =>
    ['code', 'responseStatus', 'serverResponseCode'].some((field) => field in Object(error))
  const pool = createPool(connect, (error) => (isImapError(error) ? toMailServerError(error, imap) : error))

  return {
    pool,
    watch: createWatch(connect),
    async send(mail) {
      const result = await relay.send(mail)
      return mayPassWithNewToken(result.error) ? relay.send(mail) : result
    },
    endSending: relay.close,
    removing: pLimit(1),
    digests: new LRUCache({
      maxSize: DIGEST_CHARACTERS,
      sizeCalculation: (digest) => JSON.stringify(digest).length,
    }),
    pages: new LRUCache({ max: 16 }),
    senders: new LRUCache({ maxSize: REMEMBERED_SENDERS, sizeCalculation: () => 1 }),
    close() {
      pool.close()
      return relay.close()
    },
  }
}
