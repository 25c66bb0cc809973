import { ApiError } from '@openagentemail/tool-schema'
import type { Scope } from '../mail.ts'

/** Longer than a send takes. It only frees the draft of a server that died. */
const CLAIM_MS = 15 * 60_000

/** A draft stays in its folder until it has gone, so a call that is repeated meanwhile would send it again. */
export async function withDraftClaimed<Result>(
  { records, account, now, log }: Scope,
  uid: number,
  send: () => Promise<Result>,
): Promise<Result> {
  const claims = records<Array<{ uid: number; until: number }>>(`account-drafts ${account.id}`, () => [])
  const at = now().getTime()
  await claims.edit((all) => {
    const live = all.filter(({ until }) => until > at)
    if (live.some((claim) => claim.uid === uid))
      throw new ApiError('draft_changed', `Another call is sending draft ${uid}. Do not send it again.`)
    return [...live, { uid, until: at + CLAIM_MS }]
  })
  try {
    return await send()
  } finally {
    await claims
      .edit((all) => all.filter((claim) => claim.uid !== uid))
      .catch((err) => log.warn({ err }, 'A draft stays marked as being sent.'))
  }
}
