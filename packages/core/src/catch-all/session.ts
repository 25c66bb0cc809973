import type { Context } from '../context.ts'
import type { Services } from '../services.ts'
import type { Ledger } from '../tasks/ledger.ts'
import type { Inbox } from './inbox.ts'
import type { Lease } from './lease.ts'
import type { Checkpoint } from './tables.ts'

/** What each step has, for as long as one connection lasts. */
export interface Session {
  context: Context
  services: Services
  tasks: Ledger
  lease: Lease
  inbox: Inbox
  /** As it stood when the connection was made. */
  start: Checkpoint
}

/** Goes on from the stored checkpoint, or starts a generation if its UIDs no longer mean the same mail. */
export async function resume({ settings, now }: Context, lease: Lease, inbox: Inbox): Promise<Checkpoint> {
  const source = `${settings.IMAP_USER} at ${settings.IMAP_HOST}`.toLowerCase()
  const [stored, lastUid] = await Promise.all([lease.save(), inbox.lastUid()])
  const renumbered = stored.source === source
  // A mailbox restored from a backup can keep its UIDVALIDITY, and then gives UIDs out a second time.
  if (renumbered && stored.uidValidity === inbox.uidValidity && stored.newestUid <= lastUid) return stored
  return lease.save({
    source,
    renumbered,
    followedSince: renumbered ? stored.followedSince : now(),
    uidValidity: inbox.uidValidity,
    generation: stored.generation + 1,
    spentUid: Math.max(stored.spentUid, stored.newestUid),
    backfilledUid: 0,
    backfillEndUid: lastUid,
    newestUid: lastUid,
  })
}
