import { eq } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { type Recipient, type SendRow, sends } from './tables.ts'

/** Changes a send's recipients under a row lock: a bounce can arrive while the relay's answer is being saved. */
export function updateFates(
  { db }: Context,
  id: string,
  change: (recipient: Recipient) => Recipient,
  also: Partial<Pick<SendRow, 'handingOver'>> = {},
): Promise<Recipient[]> {
  return db.transaction(async () => {
    const [row] = await db.orm
      .select({ recipients: sends.recipients })
      .from(sends)
      .where(eq(sends.id, id))
      .for('update')
    const recipients = row?.recipients.map(change) ?? []
    await db.orm
      .update(sends)
      .set({ recipients, ...also })
      .where(eq(sends.id, id))
    return recipients
  })
}
