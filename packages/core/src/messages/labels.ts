import type { Handler } from '@openagentemail/policy'
import { ApiError, MAX_LABELS, type OperationNamed } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import { messageNamed, noSuchMessage } from './reader.ts'
import { messages } from './tables.ts'

export function labelMessageHandler({ db }: Context): Handler<OperationNamed<'labelMessage'>> {
  return async ({ id, add = [], remove = [] }, { mailbox }) => {
    if (add.some((label) => remove.includes(label)))
      throw new ApiError('invalid_request', 'The same label is in both add and remove.')
    const named = messageNamed(mailbox, id)
    return db.transaction(async () => {
      const [row] = await db.orm
        .select({ labels: messages.labels })
        .from(messages)
        .where(named)
        .for('no key update')
      if (!row) throw noSuchMessage(mailbox)
      const labels = [...new Set([...(row.labels ?? []), ...add])].filter((label) => !remove.includes(label))
      if (labels.length > MAX_LABELS)
        throw new ApiError(
          'invalid_request',
          `A message holds at most ${MAX_LABELS} labels. Remove some first.`,
        )
      await db.orm
        .update(messages)
        .set({ labels: labels.length > 0 ? labels : null })
        .where(named)
      return { id, labels }
    })
  }
}
