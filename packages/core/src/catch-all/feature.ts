import type { Context } from '../context.ts'
import type { Feature } from '../feature.ts'
import type { Services } from '../services.ts'
import type { Ledger } from '../tasks/ledger.ts'
import { CLAIMS_TOPIC, claimMail } from './claims.ts'
import { imapOptions } from './settings.ts'
import { catchAllState } from './tables.ts'

/** It names no host, login or address, so anyone may be shown it. */
export interface CatchAllStatus {
  state: 'connecting' | 'backfilling' | 'following' | 'failing'
  /** While backfilling: mails not yet looked at. */
  remaining?: number
  /** While failing: a MailServerError's reason, or `database`. */
  reason?: string
}

export interface CatchAll extends Feature<[]> {
  /** The same on every replica. Undefined when no catch-all is set. */
  status(): Promise<CatchAllStatus | undefined>
}

export function createCatchAll(context: Context, services: Services, tasks: Ledger): CatchAll {
  const { db, hooks, settings } = context
  const options = imapOptions(settings)
  if (!options) return { handlers: {}, status: async () => undefined }

  hooks.identityCreated.push(async ({ address }) => {
    await claimMail(context, [address])
    await db.publish(CLAIMS_TOPIC)
  })
  const stop = new AbortController()
  let running: Promise<void> | undefined

  return {
    handlers: {},
    async status() {
      const [row] = await db.orm.select().from(catchAllState)
      return {
        state: row?.state ?? 'connecting',
        ...(row?.state === 'backfilling' && { remaining: row.backfillRemaining }),
        ...(row?.state === 'failing' && row.failure && { reason: row.failure }),
      }
    },
    start() {
      running = import('./supervise.ts').then(({ supervise }) =>
        supervise({ context, services, tasks }, options, stop.signal),
      )
    },
    async close() {
      stop.abort()
      await running
    },
  }
}
