import { and, eq, inArray, sql } from 'drizzle-orm'
import type { FetchMessageObject, FetchQueryObject } from 'imapflow'
import { toMailbox } from '../identities/directory.ts'
import { type IdentityRow, identities } from '../identities/tables.ts'
import { hasOldStamp } from '../import/old-stamp.ts'
import type { Arrival, PreparedMail } from '../messages/delivery.ts'
import { admits } from '../rules/senders.ts'
import { senderOf } from './sender.ts'
import type { Session } from './session.ts'
import { catchAllMail } from './tables.ts'
import { recordedHeaders } from './trace.ts'

const BATCH_ROWS = 50
const BATCH_BYTES = 4 * 2 ** 20
const MAX_HEAD_BYTES = 64 * 1024

interface Due {
  entry: typeof catchAllMail.$inferSelect
  identity: IdentityRow
  /** Later mail has reached the inbox ahead of it. */
  overtaken: boolean
}

/** New mail before old, and each in the order it came. */
async function nextDue({ context: { db }, start }: Session): Promise<Due[]> {
  const due = await db.orm
    .select({
      entry: catchAllMail,
      identity: identities,
      overtaken: sql<boolean>`${catchAllMail.uid} < coalesce((select max(uid) from catch_all_mail later
        where later.identity_id = ${identities.id} and later.generation = ${catchAllMail.generation}
        and later.state = 'copied'), 0)`,
    })
    .from(catchAllMail)
    .innerJoin(identities, eq(identities.id, catchAllMail.identityId))
    .where(and(sql`${catchAllMail.state} = 'due'`, eq(catchAllMail.generation, start.generation)))
    .orderBy(catchAllMail.old, catchAllMail.uid)
    .limit(BATCH_ROWS)
  const [first] = due
  let bytes = 0
  return due.filter(({ entry }) => {
    bytes += entry.size
    return entry.uid === first?.entry.uid || (entry.old === first?.entry.old && bytes <= BATCH_BYTES)
  })
}

/** Leaves out what the server refuses, so that one damaged mail holds up no other. */
export async function download(
  session: Session,
  uids: number[],
  query: FetchQueryObject,
): Promise<FetchMessageObject[]> {
  if (uids.length === 0) return []
  const { client } = session.inbox
  try {
    return await client.fetchAll(uids.join(), { ...query, uid: true, flags: true }, { uid: true })
  } catch (error) {
    if (!client.usable) throw error
    if (uids.length === 1) return []
    return (await Promise.all(uids.map((uid) => download(session, [uid], query)))).flat()
  }
}

/** The mailbox has already taken it, so it cannot be refused. Its headers tell the reader that it came. */
async function prepareOversized({ context, services }: Session, head: Buffer): Promise<PreparedMail> {
  const notice = `This mail is over the limit of ${context.settings.MAX_MESSAGE_BYTES} bytes (MAX_MESSAGE_BYTES), so only its headers were copied. The rest is in the catch-all mailbox.`
  const mail = await services.delivery.prepare(head.subarray(0, MAX_HEAD_BYTES))
  const body = { ...JSON.parse(Buffer.from(mail.body).toString()), attachments: [], unreadable: notice }
  const content = await services.contents.stage(mail.content.raw, Buffer.from(JSON.stringify(body)))
  return { ...mail, content, snippet: notice, preview: notice }
}

async function arrivalOf(session: Session, fetched: FetchMessageObject, due: Due[]): Promise<Arrival[]> {
  const { context, services, start } = session
  const { uid, source, flags } = fetched
  const raw = source ?? fetched.headers
  const first = due.find(({ entry }) => entry.uid === uid)?.entry
  if (!raw || !first) return []
  const copies = due.filter(({ entry }) => entry.uid === uid)
  const mail = await (source ? services.delivery.prepare(raw) : prepareOversized(session, raw))
  if (first.old && source)
    mail.stamped ||= await hasOldStamp(context, services, { raw, mail, receivedAt: first.receivedAt })
  const returnPath = recordedHeaders(mail.headers).find(({ name }) => name === 'return-path')
  // Waits go by the order of storing, and would take an overtaken code for the newest.
  const isStaleCode =
    copies.some(({ overtaken }) => overtaken) && mail.otp.codes.length + mail.otp.links.length > 0
  const envelopeFrom = returnPath?.value.trim().replace(/^<|>$/g, '')
  const auth = await senderOf(context, { raw, mail, mayLookUp: !first.old && source !== undefined })
  const bindings = await Promise.all(
    copies.map(({ identity }) => services.rulebook.binding(identity.address)),
  )
  return [
    {
      mail,
      origin: 'catch-all',
      recipients: copies
        .map(({ identity }) => toMailbox(identity, context.now()))
        .filter((inbox, index) =>
          admits(context, bindings[index] ?? [], inbox, { mail, envelopeFrom, auth }),
        ),
      envelopeFrom,
      auth,
      ...(uid > start.spentUid && { uid, uidValidity: start.uidValidity }),
      receivedAt: first.receivedAt,
      seen: isStaleCode || (first.old && flags?.has('\\Seen')),
      quiet: first.old,
    },
  ]
}

/** Stores a batch of the mail that identities are owed. False when there was none. */
export async function copyMail(session: Session): Promise<boolean> {
  const { context, services, lease, inbox } = session
  const { db, settings, log } = context
  const due = await nextDue(session)
  if (due.length === 0) return false
  const sizes = new Map(due.map(({ entry }) => [entry.uid, entry.size]))
  const uids = (fits: boolean): number[] =>
    [...sizes].flatMap(([uid, size]) => (size <= settings.MAX_MESSAGE_BYTES === fits ? [uid] : []))
  const fetched = [
    ...(await download(session, uids(true), { source: true })),
    ...(await download(session, uids(false), { headers: true })),
  ]
  const whole = new Map(
    fetched.filter(({ source, headers }) => source ?? headers).map((one) => [one.uid, one]),
  )
  const inOrder = [...sizes.keys()].flatMap((uid) => whole.get(uid) ?? [])
  const arrivals = (await Promise.all(inOrder.map((one) => arrivalOf(session, one, due)))).flat()

  const idsOf = (wanted: (uid: number) => boolean): number[] =>
    due.flatMap(({ entry }) => (wanted(entry.uid) ? entry.id : []))
  const mark = async (state: 'copied' | 'refused' | 'gone', ids: number[]): Promise<void> => {
    if (ids.length > 0) await db.orm.update(catchAllMail).set({ state }).where(inArray(catchAllMail.id, ids))
  }
  const missing = [...sizes.keys()].filter((uid) => !whole.has(uid))
  const present = missing.length > 0 ? await inbox.uids(Math.min(...missing) - 1, Math.max(...missing)) : []
  const refused = missing.filter((uid) => present.includes(uid))
  const gone = missing.filter((uid) => !present.includes(uid))
  await db.transaction(async () => {
    await Promise.all([
      lease.save(),
      mark(
        'copied',
        idsOf((uid) => whole.has(uid)),
      ),
      mark(
        'refused',
        idsOf((uid) => refused.includes(uid)),
      ),
      mark(
        'gone',
        idsOf((uid) => gone.includes(uid)),
      ),
    ])
    await services.delivery.store(arrivals)
  })
  if (refused.length > 0)
    log.warn({ uids: refused }, 'The catch-all mailbox refused some mail. Trying again later.')
  if (gone.length > 0) log.warn({ uids: gone }, 'Mail left the catch-all mailbox before it was copied.')
  return true
}

/** True if there was any. */
export async function retryRefused({ context }: Session): Promise<boolean> {
  const retried = await context.db.query(
    `update catch_all_mail set state = 'due' where state = 'refused' returning id`,
  )
  return retried.length > 0
}
