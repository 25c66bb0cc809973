import { gte } from 'drizzle-orm'
import type { Context } from '../context.ts'
import type { PreparedMail } from '../messages/delivery.ts'
import { STAMP_HEADER } from '../messages/stamp.ts'
import type { Services } from '../services.ts'
import { oldStampSecret } from './settings.ts'
import { importState } from './tables.ts'

/** Whether 0.x sent this mail. Its secret may be a password, so it vouches for nothing after the import. */
export async function hasOldStamp(
  { db, settings, signingSecret }: Context,
  { work }: Services,
  { raw, mail, receivedAt }: { raw: Uint8Array; mail: PreparedMail; receivedAt: Date },
): Promise<boolean> {
  const secret = oldStampSecret(settings)
  const hasStamp = mail.headers.some(({ name }) => name === STAMP_HEADER.toLowerCase())
  if (!secret || secret === signingSecret || !hasStamp) return false
  if ((await db.orm.$count(importState, gte(importState.mailUntil, receivedAt))) === 0) return false
  return (await work.run('digestMail', { raw, signingSecret: secret }, raw.length)).stamped
}
