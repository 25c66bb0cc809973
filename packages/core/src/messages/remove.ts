import type { Handler } from '@openagentemail/policy'
import { ApiError, type OperationNamed } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import type { Services } from '../services.ts'
import { unlinkEmpty } from '../threads/links.ts'
import { findSent } from '../threads/sent.ts'
import type { Contents } from './contents.ts'
import { deletedMessages } from './tables.ts'

/** Runs a `delete` on a table of mail, and drops what only those rows referred to. Gives their number. */
export function removeMail(
  { db }: Context,
  contents: Contents,
  statement: string,
  parameters: unknown[],
): Promise<number> {
  return db.transaction(async () => {
    // Or the last two copies, deleted side by side, would each leave the bytes to the other.
    await db.lock('remove-mail')
    const rows = await db.query<{ content_id: string; thread_id?: string }>(
      `${statement} returning *`,
      parameters,
    )
    await contents.release(rows.map((row) => row.content_id))
    await unlinkEmpty(
      db,
      rows.flatMap((row) => row.thread_id ?? []),
    )
    return rows.length
  })
}

export function deleteMessageHandler(
  context: Context,
  { reader, contents }: Services,
): Handler<OperationNamed<'deleteMessage'>> {
  const { db } = context
  return async ({ id }, call) => {
    if (await findSent(context, call, id))
      throw new ApiError('message_not_deletable', 'Sent mail is part of the send history, so it stays.')
    const row = await reader.locate(call.mailbox, id)
    if (row.taskId && call.caller.kind !== 'admin') {
      throw new ApiError(
        'message_not_deletable',
        'This mail is part of a task’s record, so it stays. Mark it read instead.',
      )
    }
    await db.transaction(async () => {
      await removeMail(context, contents, 'delete from messages where position = $1', [row.position])
      await db.orm.insert(deletedMessages).values(row).onConflictDoNothing()
    })
    return { id, deleted: true }
  }
}
