import { createHash } from 'node:crypto'
import { ApiError } from '@openagentemail/tool-schema'
import { and, eq, gt } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { type SendRow, sends } from './tables.ts'

const KEY_LIFETIME_MS = 86_400_000

export interface Keyed {
  idempotencyKey: string
  requestHash: string
}

/** Of validated input, whose fields are in the schema's order however the caller ordered them. */
export function hashRequest(input: object): string {
  return createHash('sha256').update(JSON.stringify(input)).digest('base64url')
}

/** The send that already used this key. Throws if that was for other mail. */
export async function earlierSend(
  { db, now }: Context,
  identityId: number,
  { idempotencyKey, requestHash }: Keyed,
): Promise<Pick<SendRow, 'id' | 'messageId'> | undefined> {
  const [earlier] = await db.orm
    .select({ id: sends.id, messageId: sends.messageId, requestHash: sends.requestHash })
    .from(sends)
    .where(
      and(
        eq(sends.identityId, identityId),
        eq(sends.idempotencyKey, idempotencyKey),
        gt(sends.sentAt, new Date(now().getTime() - KEY_LIFETIME_MS)),
      ),
    )
  if (!earlier || earlier.requestHash === requestHash) return earlier
  throw new ApiError(
    'idempotency_key_reused',
    'This key was used for different mail. Use a new key for new mail.',
  )
}

/** Turns away a duplicate that arrives during the first. One on another replica waits, and is replayed. */
export class KeysInFlight {
  readonly #held = new Set<string>()

  async holding<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    if (this.#held.has(key)) {
      throw new ApiError('idempotency_in_flight', 'A call with this key is under way. Repeat it in 1 s.', {
        retryAfterSec: 1,
      })
    }
    this.#held.add(key)
    try {
      return await work()
    } finally {
      this.#held.delete(key)
    }
  }
}
