import type { StreamEvent } from '@openagentemail/tool-schema'
import { and, asc, between, max, type SQL } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { messages } from '../messages/tables.ts'
import { selectMail } from '../overview/mail.ts'

const BATCH = 100

/** A table whose rows are events. All sources take their positions from one sequence, in commit order. */
interface Source {
  last(context: Context): Promise<number>
  /** Oldest first. `view` is a condition on `identities`, and the range includes both ends. */
  read(
    context: Context,
    view: SQL | undefined,
    from: number,
    to: number,
    limit: number,
  ): Promise<StreamEvent[]>
}

const mail: Source = {
  async last({ db }) {
    const [row] = await db.orm.select({ position: max(messages.position) }).from(messages)
    return row?.position ?? 0
  },
  async read(context, view, from, to, limit) {
    const where = and(view, between(messages.position, from, to))
    const rows = await selectMail(context, where, asc(messages.position), limit)
    return rows.map(({ position, mail }) => ({ type: 'mail', id: String(position), data: mail }))
  },
}

const SOURCES = [mail]

export async function lastPosition(context: Context): Promise<number> {
  return Math.max(...(await Promise.all(SOURCES.map((source) => source.last(context)))))
}

/** The next events, and the position up to which nothing is left unread. */
export async function eventsAfter(
  context: Context,
  view: SQL | undefined,
  after: number,
): Promise<{ events: StreamEvent[]; position: number }> {
  // Fixed first, so that no source is read further than another.
  const last = await lastPosition(context)
  if (last <= after) return { events: [], position: after }
  const found = await Promise.all(SOURCES.map((source) => source.read(context, view, after + 1, last, BATCH)))
  const events = found
    .flat()
    .sort((a, b) => Number(a.id) - Number(b.id))
    .slice(0, BATCH)
  return { events, position: Number(events[BATCH - 1]?.id ?? last) }
}
