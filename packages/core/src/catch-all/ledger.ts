import { createHash } from 'node:crypto'
import { and, eq, inArray, lt } from 'drizzle-orm'
import { isProbeAddress, knownProbes, recordProbes } from '../domains/probes.ts'
import { claimMail } from './claims.ts'
import { recipientsOf } from './recipients.ts'
import type { Session } from './session.ts'
import { catchAllAddress } from './settings.ts'
import { type Checkpoint, catchAllMail } from './tables.ts'
import { headersIn } from './trace.ts'

const ROWS_PER_INSERT = 1000
const MAX_CLOCK_SKEW_MS = 3_600_000

type Entry = typeof catchAllMail.$inferInsert

/** `live` mail was announced as it came. `missed` mail came while nobody was connected. */
export type Phase = 'backfill' | 'missed' | 'live'

interface Listed {
  uid: number
  /** Without its brackets. */
  messageId: string
  entries: Entry[]
}

/** By our clock wherever we saw the mail come, as it is compared with when an identity was created. */
function arrivalTime(internalDate: Date | string | undefined, phase: Phase, now: Date): Date {
  // The server's time is in whole seconds.
  const age = now.getTime() - (new Date(internalDate ?? now).getTime() + 999)
  return age > (phase === 'live' ? MAX_CLOCK_SKEW_MS : 0) ? new Date(now.getTime() - age) : now
}

async function list({ context, inbox, start }: Session, uids: number[], phase: Phase): Promise<Listed[]> {
  const own = catchAllAddress(context.settings) ?? ''
  const query = { uid: true, size: true, internalDate: true, headers: true }
  const listed = new Map<number, Listed>()
  for await (const fetched of inbox.client.fetch(uids.join(), query, { uid: true })) {
    const { uid, size = 0, headers: head } = fetched
    // A server may slip in news of a flag that another client has changed.
    if (!head) continue
    const headers = headersIn(head)
    const receivedAt = arrivalTime(fetched.internalDate, phase, context.now())
    const entry = {
      generation: start.generation,
      uid,
      digest: createHash('sha256').update(head).update(String(size)).digest('base64url').slice(0, 22),
      size,
      receivedAt,
      old: phase === 'backfill' && (!start.renumbered || receivedAt <= (start.followedSince ?? receivedAt)),
      task: headers.some(({ name }) => name === 'x-oa-task'),
    }
    listed.set(uid, {
      uid,
      messageId: headers.find(({ name }) => name === 'message-id')?.value.slice(1, -1) ?? '',
      entries: recipientsOf(headers, own, context.domains).map((address) => ({ ...entry, address })),
    })
  }
  return [...listed.values()]
}

/** Takes the doctor's own mail out of the mailbox, tells the doctor, and gives the rest. */
async function withoutProbes({ context: { db }, inbox }: Session, listed: Listed[]): Promise<Listed[]> {
  const addressesOf = ({ entries }: Listed): string[] => entries.map(({ address }) => address)
  const known = await knownProbes(
    db,
    listed.flatMap((mail) => [mail.messageId, ...addressesOf(mail)]),
  )
  const probes = listed.filter(
    (mail) =>
      addressesOf(mail).every(isProbeAddress) &&
      [mail.messageId, ...addressesOf(mail)].some((name) => known.includes(name)),
  )
  if (probes.length === 0) return listed
  await inbox.delete(probes.map(({ uid }) => uid))
  await recordProbes(db, probes.flatMap(addressesOf))
  return listed.filter((mail) => !probes.includes(mail))
}

/** Moves mail known from an earlier generation to its new UID, one for one, and gives the rest. */
async function withoutKnown({ context: { db }, start }: Session, entries: Entry[]): Promise<Entry[]> {
  if (start.generation === 1 || entries.length === 0) return entries
  const digests = [...new Set(entries.map(({ digest }) => digest))]
  const earlier = await db.orm
    .select()
    .from(catchAllMail)
    .where(and(inArray(catchAllMail.digest, digests), lt(catchAllMail.generation, start.generation)))
  const unknown: Entry[] = []
  for (const entry of entries) {
    const at = earlier.findIndex(
      ({ digest, address }) => digest === entry.digest && address === entry.address,
    )
    const [known] = at >= 0 ? earlier.splice(at, 1) : []
    if (!known) unknown.push(entry)
    else {
      const moved = { generation: entry.generation, uid: entry.uid }
      await db.orm.update(catchAllMail).set(moved).where(eq(catchAllMail.id, known.id))
    }
  }
  return unknown
}

/** Reads these mails' headers, and enters them in the ledger in one commit with the checkpoint. */
export async function enterMail(
  session: Session,
  uids: number[],
  phase: Phase,
  checkpoint: Partial<Checkpoint>,
): Promise<void> {
  const { context, lease } = session
  const listed = await withoutProbes(session, await list(session, uids, phase))
  await context.db.transaction(async () => {
    await lease.save(checkpoint)
    const entries = await withoutKnown(
      session,
      listed.flatMap((mail) => mail.entries),
    )
    for (let at = 0; at < entries.length; at += ROWS_PER_INSERT)
      await context.db.orm.insert(catchAllMail).values(entries.slice(at, at + ROWS_PER_INSERT))
    if (entries.length > 0) await claimMail(context, [...new Set(entries.map(({ address }) => address))])
  })
}
