import { hasScope } from '@openagentemail/policy'
import { ApiError, type overviewOperations } from '@openagentemail/tool-schema'
import { and, eq } from 'drizzle-orm'
import type { Context } from '../context.ts'
import type { Feature } from '../feature.ts'
import { sends } from '../sending/tables.ts'
import type { Services } from '../services.ts'
import { listInboxesHandler } from './inboxes.ts'
import { listAllMailHandler } from './mail.ts'
import { getOverviewHandler } from './totals.ts'

export function createOverview(context: Context, { contents }: Services): Feature<typeof overviewOperations> {
  return {
    handlers: {
      listAllMail: listAllMailHandler(context),
      listInboxes: listInboxesHandler(context),
      getOverview: getOverviewHandler(context),

      async readSent({ id }, { caller, mailbox }) {
        // A reply quotes the inbox, which a token that may only send must not see.
        if (caller.kind === 'identity' && !hasScope(caller, 'read:messages'))
          throw new ApiError('forbidden: insufficient_scope', 'This needs the read:messages scope too.')
        const [send] = await context.db.orm
          .select({ contentId: sends.contentId })
          .from(sends)
          .where(and(eq(sends.id, id), eq(sends.identityId, mailbox.id)))
        if (!send) throw new ApiError('not_found', `${mailbox.address} has sent no mail with this id.`)
        const { text, html, attachments } = await contents.body(send.contentId)
        return { text, html, attachments }
      },
    },
  }
}
