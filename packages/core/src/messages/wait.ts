import type { Call, Handler, Mailbox } from '@openagentemail/policy'
import { ApiError, type Message, type OperationNamed } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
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
    let began: number | undefined
    const match = await room.park(call, { topic: inboxTopic(filter.identityId), timeoutSec }, async () => {
      if (began !== undefined) return queries.newestUnseenAfter(db, filter, began)
      const look = await queries.firstLook(db, filter)
      began = look.began
      return look.match
    })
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
