import type { Context } from '../context.ts'

/** Woken when mail in the ledger has found its identity. */
export const CLAIMS_TOPIC = 'catch-all'

const JUST_BEFORE = `heir.created_at - interval '10 minutes'`

/**
 * A re-created address inherits nothing. An agent's new address gets what came just before it, and no more,
 * or choosing a name would open anyone's old mail. The owner's gets everything.
 */
const MAY_HAVE = `case
  when exists (select from identities former where former.address = heir.address and former.id < heir.id)
    then mail.received_at >= heir.created_at
  else heir.parent_id is null or mail.received_at >= ${JUST_BEFORE} end`

/** Decides, once, what becomes of unclaimed mail whose address now has an identity. With no list, all of it. */
export function claimMail({ db, now }: Context, addresses?: string[]): Promise<void> {
  return db.transaction(async () => {
    // Or a mail and its identity, committed side by side, would each miss the other.
    await db.lock('catch-all-claims')
    await db.query(
      `update catch_all_mail mail set identity_id = heir.id,
         state = case when ${MAY_HAVE} then 'due' else 'withheld' end,
         old = mail.old or mail.received_at < ${JUST_BEFORE}
       from identities heir
       where mail.state = 'unclaimed' and heir.address = mail.address
         and heir.removed_at is null and coalesce(heir.expires_at > $1, true)
         ${addresses ? 'and mail.address = any($2) and heir.address = any($2)' : ''}`,
      addresses ? [now(), addresses] : [now()],
    )
  })
}
