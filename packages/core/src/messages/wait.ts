import type { Call, Handler, Mailbox } from '@openagentemail/policy'
import { ApiError, type Message, type OperationNamed } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import { END } from '../database/cursor.ts'
import type { Database } from '../database/database.ts'
import { callerGone } from '../database/signals.ts'
import { fold } from './fold.ts'
import type { Reader } from './reader.ts'
import { inboxTopic } from './topics.ts'
import * as queries from './wait-queries.ts'
import type { WaitRoom } from './wait-room.ts'

function timeout(timeoutSec: number | undefined, passedOver?: queries.Match): ApiError {
  const message = `No matching message arrived in ${timeoutSec} s.`
  if (!passedOver) {
    return new ApiError('timeout', `${message} Wait again, loosen the filters, or have it sent again.`, {
      timeoutSec,
    })
  }
  const { id, seen } = passedOver
  const why = seen ? 'it is marked read' : 'an earlier wait gave you it, or a newer code from its sender'
  return new ApiError(
    'timeout',
    `${message} Message ${id} matches, but ${why}. To read it, call mail_read_message (GET /v1/messages/${id}).`,
    { timeoutSec, passedOver: { id, reason: seen ? 'seen' : 'already_returned' } },
  )
}

/** Goes through the mail that was there once, and from then on looks only at new mail, which always comes first. */
function freshMailProbe(db: Database, filter: queries.WaitFilter): () => Promise<queries.Match | undefined> {
  let noMatchUpTo: number | undefined
  return async () => {
    if (noMatchUpTo !== undefined) return queries.newestUnseenAfter(db, filter, noMatchUpTo)
    let look = await queries.lookBack(db, filter, END)
    const began = look.newest
    while (look.next !== undefined) {
      const arrived = look.newest > began && (await queries.newestUnseenAfter(db, filter, began))
      if (arrived) return arrived
      look = await queries.lookBack(db, filter, look.next)
    }
    if (!look.match) noMatchUpTo = began
    return look.match
  }
}

export function waitForMessageHandler(
  { db }: Context,
  room: WaitRoom,
  reader: Reader,
): Handler<OperationNamed<'waitForMessage'>> {
  async function waitAfter(
    call: Call<Mailbox>,
    filter: queries.WaitFilter,
    timeoutSec: number,
    afterId: string,
  ): Promise<Message> {
    const after = afterId === '0' ? 0 : await reader.positionOf(call.mailbox, afterId)
    const wait = { topic: inboxTopic(filter.identityId), timeoutSec }
    const match = await room.park(call, wait, () => queries.oldestAfter(db, filter, after))
    if (!match) throw timeout(call.notes.waitTimeoutSec)
    return reader.read(call.mailbox, match.id)
  }

  async function waitForFresh(
    call: Call<Mailbox>,
    filter: queries.WaitFilter,
    timeoutSec: number,
  ): Promise<Message> {
    const wait = { topic: inboxTopic(filter.identityId), timeoutSec }
    const match = await room.park(call, wait, freshMailProbe(db, filter))
    if (!match) throw timeout(call.notes.waitTimeoutSec, await queries.newest(db, filter))

    const marking = queries.markReturned(db, filter, match)
    try {
      const [message] = await Promise.all([reader.read(call.mailbox, match.id), marking])
      if (call.signal()?.aborted) throw callerGone()
      return message
    } catch (error) {
      await marking.then((unmark) => unmark())
      throw error
    }
  }

  return ({ fromContains = '', subjectContains = '', fromDomain, afterId, timeoutSec }, call) => {
    const filter = {
      identityId: call.mailbox.id,
      callerKey: call.caller.key,
      from: fold(fromContains),
      subject: fold(subjectContains),
      domain: fromDomain ?? null,
    }
    return afterId === undefined
      ? waitForFresh(call, filter, timeoutSec)
      : waitAfter(call, filter, timeoutSec, afterId)
  }
}
