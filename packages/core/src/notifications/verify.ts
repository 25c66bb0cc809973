import { setTimeout as sleep } from 'node:timers/promises'
import type { Handler } from '@openagentemail/policy'
import { ApiError, type OperationNamed } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import type { Content } from './notice.ts'
import type { Ntfy } from './ntfy.ts'
import type { Send } from './send.ts'
import { ownerNotificationsAfter } from './store.ts'

const READ_BACK_TRIES = 20
const READ_BACK_PAUSE_MS = 250

const CHECK: Content = {
  title: 'openagent.email notification check',
  message: 'Notifications work. There is nothing to do.',
  level: 'low',
  tags: [],
}

/** Straight to ntfy and not through the queue, since the caller wants to know whether it works now. */
async function roundTrip(ntfy: Ntfy): Promise<void> {
  const topic = ntfy.topics.userLow
  const { id, time } = await ntfy.publish(topic, CHECK)
  // ntfy may write its cache in batches.
  for (let tries = 0; tries < READ_BACK_TRIES; tries++) {
    if ((await ntfy.request('GET', `/${topic}/json?poll=1&since=${time}`)).includes(`"${id}"`)) return
    await sleep(READ_BACK_PAUSE_MS)
  }
  throw new ApiError(
    'notify_unavailable',
    'ntfy took the message but did not give it back. Is its cache off?',
  )
}

export function verifyHandler(
  context: Context,
  send: Send,
  ntfy: Ntfy | undefined,
): Handler<OperationNamed<'verifyNotifications'>> {
  return async (_, { caller }) => {
    const position = await send(caller, 'user', CHECK)
    const [read] = await ownerNotificationsAfter(context, position - 1, 1)
    if (read?.position !== position) throw new ApiError('notify_unavailable', 'The check was not stored.')
    if (!ntfy) return { ok: true, channels: ['database'] }
    await roundTrip(ntfy)
    return { ok: true, channels: ['database', 'ntfy'] }
  }
}
