import { createHash } from 'node:crypto'
import { ApiError, type DraftStatus, type SendResult } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import { toResult } from '../drafts/view.ts'

export const KEY_LIFETIME_MS = 86_400_000

// One statement, so that a draft that is being sent is found in one table or the other.
const EARLIER = `
  select id, message_id as "messageId", request_hash as hash, null as status, 0 as revision, null as reason
  from sends where identity_id = $1 and idempotency_key = $2 and sent_at > $3
  union all
  select id, message_id, request_hash, status, revision, reason
  from drafts where identity_id = $1 and idempotency_key = $2 and (updated_at > $3 or status in ('held', 'scheduled'))`

interface Earlier {
  id: string
  messageId: string
  hash: string
  status: DraftStatus | null
  revision: number
  reason: string | null
}

export interface Keyed {
  idempotencyKey: string
  requestHash: string
}

/** Of validated input, whose fields are in the schema's order however the caller ordered them. */
export function hashRequest(input: object): string {
  return createHash('sha256').update(JSON.stringify(input)).digest('base64url')
}

/** How the mail that already used this key now stands. Throws if that was other mail. */
export async function replay(
  { db, now }: Context,
  identityId: number,
  keyed: Keyed | undefined,
): Promise<(SendResult & { replayed: true }) | undefined> {
  if (!keyed) return undefined
  const since = new Date(now().getTime() - KEY_LIFETIME_MS)
  const [earlier] = await db.query<Earlier>(EARLIER, [identityId, keyed.idempotencyKey, since])
  if (!earlier) return undefined
  const { id, messageId, hash, status } = earlier
  if (hash !== keyed.requestHash) {
    throw new ApiError(
      'idempotency_key_reused',
      'This key was used for different mail. Use a new key for new mail.',
    )
  }
  return { ...(status ? toResult({ ...earlier, status }) : { queued: true, messageId, id }), replayed: true }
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
