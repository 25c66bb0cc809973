import type { Handler } from '@openagentemail/policy'
import type { OperationNamed } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import { isLive } from '../identities/directory.ts'
import { identities } from '../identities/tables.ts'
import { messages } from '../messages/tables.ts'

const DAY_MS = 86_400_000

export function getOverviewHandler({ db, now }: Context): Handler<OperationNamed<'getOverview'>> {
  /** Every zone's midnight is on a quarter hour, so the database need not know the zone. */
  function perQuarterHour(
    table: string,
    column: string,
    since: Date,
  ): Promise<Array<{ at: Date; n: number }>> {
    return db.query(
      `select date_bin('15 minutes', ${column}, timestamptz 'epoch') as at, count(*)::int as n
       from ${table} where ${column} >= $1 group by 1`,
      [since],
    )
  }

  return async ({ days: length, timeZone }) => {
    // Swedish writes dates as ISO 8601 does.
    const dateIn = new Intl.DateTimeFormat('sv', { timeZone }).format
    const today = Date.parse(dateIn(now()))
    const days = Array.from({ length }, (_, index) => ({
      date: new Date(today - (length - 1 - index) * DAY_MS).toISOString().slice(0, 10),
      received: 0,
      sent: 0,
    }))
    const byDate = new Map(days.map((day) => [day.date, day]))
    const since = new Date(today - length * DAY_MS)
    // One after another, so that other requests get the embedded engine's connection in between.
    for (const [kind, table, column] of [
      ['received', 'messages', 'received_at'],
      ['sent', 'sends', 'sent_at'],
    ] as const) {
      for (const { at, n } of await perQuarterHour(table, column, since)) {
        const day = byDate.get(dateIn(at))
        if (day) day[kind] += n
      }
    }
    return {
      identities: await db.orm.$count(identities, isLive(now())),
      messages: await db.orm.$count(messages),
      days,
    }
  }
}
