import type { Caller, Handler } from '@openagentemail/policy'
import { ApiError, type OperationNamed } from '@openagentemail/tool-schema'
import { and, type Column, eq, gt, gte, isNull, lt, ne, type SQL, sql } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { decodeCursor, END, toPage } from '../database/cursor.ts'
import type { IdentityDirectory } from '../identities/directory.ts'
import { messages } from '../messages/tables.ts'
import { AGENT_PREFIX, findAgent, unknownAgent } from './agents.ts'
import { alertsOwner, type MailNotices, wakesAgent } from './mail-notices.ts'
import { toNotification } from './notice.ts'
import { parseSince } from './since.ts'
import { oldestKept, storedNotices } from './store.ts'
import { notifications } from './tables.ts'

/** Only this many of the newest mails are looked through, so that a check costs the same in any inbox. */
const RECENT_MAIL = 1000

/** Which stored notifications and which mail make up a topic. */
interface Feed {
  name: string
  stored: SQL | undefined
  mail: SQL | undefined
}

function isRecent(among: SQL): SQL {
  return sql`${among} and ${messages.position} > coalesce((select position from messages where ${among}
    order by position desc offset ${sql.raw(String(RECENT_MAIL))} limit 1), 0)`
}

function agentFeed(id: number): Feed {
  const mail = and(wakesAgent, isRecent(eq(messages.identityId, id)))
  return { name: `notifications:${id}`, stored: eq(notifications.recipientId, id), mail }
}

function ownerFeed({ settings }: Context, topic: string): Feed {
  const level = topic === 'user' ? undefined : (topic === 'user-low' ? eq : ne)(notifications.level, 'low')
  const mail = topic === 'user-low' ? sql`false` : and(alertsOwner(settings), isRecent(sql`true`))
  return { name: topic, stored: and(isNull(notifications.recipientId), level), mail }
}

/** Read first, so that the two queries agree: else `since` could skip what committed between them. */
async function nextPosition({ db }: Context): Promise<number> {
  const [row] = await db.query<{ last: string | null }>(
    'select greatest((select max(position) from messages), (select max(position) from notifications)) as last',
  )
  return Number(row?.last) + 1
}

export function listNotificationsHandler(
  context: Context,
  directory: IdentityDirectory,
  mailNotices: MailNotices,
): Handler<OperationNamed<'listNotifications'>> {
  async function feedFor(caller: Caller, topic: string): Promise<Feed> {
    const name = topic.startsWith(AGENT_PREFIX) ? topic.slice(AGENT_PREFIX.length) : undefined
    const agent = name === undefined ? undefined : await findAgent(context, directory, caller, name)
    if (caller.kind === 'identity') {
      if (topic === 'self' || agent?.id === caller.mailbox.id) return agentFeed(caller.mailbox.id)
      throw new ApiError('forbidden: token is scoped to another notification topic', 'Use the topic self.')
    }
    if (topic === 'self') {
      throw new ApiError(
        'invalid_request: admin must choose a topic',
        'An admin key has no notifications of its own. Use an identity’s token, or name a topic over REST.',
      )
    }
    if (name === undefined) return ownerFeed(context, topic)
    if (agent) return agentFeed(agent.id)
    throw unknownAgent()
  }

  return async ({ topic, since = 'all', limit, cursor }, { caller }) => {
    const feed = await feedFor(caller, topic)
    const { afterPosition, from } = parseSince(since, context.now())
    const before = Math.min(decodeCursor(feed.name, cursor, END), await nextPosition(context))
    const earliest = new Date(Math.max(+from, +oldestKept(context)))
    const inRange = (position: Column, time: Column): SQL | undefined =>
      and(gt(position, afterPosition), lt(position, before), gte(time, earliest))

    const found = await Promise.all([
      storedNotices(
        context,
        and(feed.stored, inRange(notifications.position, notifications.createdAt)),
        limit + 1,
      ),
      mailNotices(and(feed.mail, inRange(messages.position, messages.receivedAt)), limit + 1),
    ])
    const newestFirst = found.flat().sort((a, b) => b.position - a.position)
    const { page, nextCursor } = toPage(feed.name, newestFirst, limit)
    return { messages: page.reverse().map(toNotification), nextCursor }
  }
}
