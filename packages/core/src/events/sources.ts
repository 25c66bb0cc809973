import type { Caller, Mailbox } from '@openagentemail/policy'
import type { StreamEvent } from '@openagentemail/tool-schema'
import { and, asc, between, isNull, max } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { messages } from '../messages/tables.ts'
import { ownerNotificationsAfter } from '../notifications/store.ts'
import { notifications } from '../notifications/tables.ts'
import { inView } from '../overview/audience.ts'
import { selectMail } from '../overview/mail.ts'

const BATCH = 100

/** A table whose rows are events. All sources take their positions from one sequence, in commit order. */
interface Source {
  last(): Promise<number>
  /** One batch at most, oldest first. The range includes both ends. */
  read(from: number, to: number): Promise<StreamEvent[]>
}

function mail(context: Context, caller: Caller, named: Mailbox | undefined): Source {
  return {
    async last() {
      const [row] = await context.db.orm.select({ position: max(messages.position) }).from(messages)
      return row?.position ?? 0
    },
    async read(from, to) {
      const where = and(inView(caller, named, context.now()), between(messages.position, from, to))
      const rows = await selectMail(context, where, [asc(messages.position)], BATCH)
      return rows.map(({ position, mail }) => ({ type: 'mail', id: String(position), data: mail }))
    },
  }
}

function ownerNotifications(context: Context): Source {
  return {
    async last() {
      const [row] = await context.db.orm
        .select({ position: max(notifications.position) })
        .from(notifications)
        .where(isNull(notifications.recipientId))
      return row?.position ?? 0
    },
    async read(from, to) {
      const rows = await ownerNotificationsAfter(context, from - 1, BATCH)
      return rows
        .filter(({ position }) => position <= to)
        .map(({ position, notification }) => ({
          type: 'notification',
          id: String(position),
          data: notification,
        }))
    },
  }
}

export function sourcesFor(context: Context, caller: Caller, named: Mailbox | undefined): Source[] {
  const isOwner = caller.kind === 'admin' && !named
  return [mail(context, caller, named), ...(isOwner ? [ownerNotifications(context)] : [])]
}

export async function lastPosition(sources: Source[]): Promise<number> {
  return Math.max(...(await Promise.all(sources.map((source) => source.last()))))
}

/** The next events, and the position up to which nothing is left unread. */
export async function eventsAfter(
  sources: Source[],
  after: number,
): Promise<{ events: StreamEvent[]; position: number }> {
  // Fixed first, so that no source is read further than another.
  const last = await lastPosition(sources)
  if (last <= after) return { events: [], position: after }
  const found = await Promise.all(sources.map((source) => source.read(after + 1, last)))
  const events = found
    .flat()
    .sort((a, b) => Number(a.id) - Number(b.id))
    .slice(0, BATCH)
  return { events, position: Number(events[BATCH - 1]?.id ?? last) }
}
