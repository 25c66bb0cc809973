import type { Handler } from '@openagentemail/policy'
import type { notificationOperations, OperationNamed } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import type { Feature } from '../feature.ts'
import type { Services } from '../services.ts'
import { AGENT_PREFIX } from './agents.ts'
import { deviceHandlers } from './devices.ts'
import { listNotificationsHandler } from './list.ts'
import { createMailNotices } from './mail-notices.ts'
import { createNtfy } from './ntfy.ts'
import { createPushes } from './pushes.ts'
import { createSend } from './send.ts'
import { scheduleCleanUp } from './store.ts'
import { verifyHandler } from './verify.ts'

export function createNotifications(
  context: Context,
  { directory, contents }: Services,
): Feature<typeof notificationOperations> {
  const ntfy = createNtfy(context)
  const mailNotices = createMailNotices(context, contents)
  const push = ntfy && createPushes(context, ntfy, directory, mailNotices)
  const send = createSend(context, directory)
  scheduleCleanUp(context)

  const notify: Handler<OperationNamed<'notify'>> = async ({ target, tags = [], ...content }, { caller }) => {
    await send(caller, target, { ...content, tags }, push)
    return { target, title: content.title, level: content.level }
  }

  return {
    handlers: {
      notify,
      notifyUser: (content, call) => notify({ ...content, target: 'user' }, call),
      notifyAgent: ({ name, ...content }, call) => notify({ ...content, target: AGENT_PREFIX + name }, call),
      listNotifications: listNotificationsHandler(context, directory, mailNotices),
      verifyNotifications: verifyHandler(context, send, ntfy),
      ...deviceHandlers(context, ntfy),
    },
  }
}
