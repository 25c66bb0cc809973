import { type Caller, callerName, notYours } from '@openagentemail/policy'
import { ApiError } from '@openagentemail/tool-schema'
import { eq } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { type WebhookRow, webhooks } from './tables.ts'

/** In a transaction, `lock` keeps the row as it was read. */
export async function ownWebhook(
  { db }: Context,
  caller: Caller,
  id: string,
  lock?: 'lock',
): Promise<WebhookRow> {
  const query = db.orm.select().from(webhooks).where(eq(webhooks.id, id))
  const [row] = await (lock ? query.for('no key update') : query)
  if (!row) throw new ApiError('not_found', 'No webhook has this id. List the webhooks to get the ids.')
  if (caller.kind === 'identity' && caller.mailbox.id !== row.identityId) throw notYours(caller)
  return row
}

export function requireAdminForPreview(caller: Caller, scope: WebhookRow['contentScope'] | undefined): void {
  if (scope !== 'preview' || caller.kind === 'admin') return
  throw new ApiError(
    'content_scope_requires_admin',
    'A webhook with contentScope preview carries mail text and codes, so this needs an admin key.',
  )
}

export function requireCreator(caller: Caller, { createdBy }: WebhookRow): void {
  if (caller.kind === 'admin' || createdBy === callerName(caller)) return
  throw new ApiError('forbidden: admin key required', 'The owner made this webhook, so ask the owner.')
}

/** For deleting a webhook, and for its secret. */
export function requireFullControl(caller: Caller, row: WebhookRow): void {
  requireAdminForPreview(caller, row.contentScope)
  requireCreator(caller, row)
}

export function requireNotDisabled({ state, disabledReason }: WebhookRow): void {
  if (state !== 'disabled') return
  throw new ApiError(
    'webhook_disabled',
    `This webhook is disabled (${disabledReason}). An admin key can enable it.`,
    { disabledReason },
  )
}
