import { type Mailbox, reasonToHold, requireRecipientsWithin } from '@openagentemail/policy'
import { mailboxAddress, type Rules } from '@openagentemail/tool-schema'
import { and, eq, inArray } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { memoUntil } from '../database/memo.ts'
import { IDENTITIES_TOPIC } from '../identities/directory.ts'
import { approvedRecipients } from './tables.ts'

const LINEAGE = `
  with recursive lineage as (
    (select id, address, removed_at, coalesce(parent_id, former_parent_id) as above, 0 as depth
     from identities where address = $1 order by id desc limit 1)
    union all
    select parent.id, parent.address, parent.removed_at, coalesce(parent.parent_id, parent.former_parent_id), depth + 1
    from lineage join identities parent on parent.id = lineage.above)
  select address, removed_at is not null as removed, (select rules from identity_rules where identity_id = id)
  from lineage order by depth`

export interface RuleHolder {
  address: string
  removed: boolean
  rules: Rules | null
}

/** It goes by address, so that it can be asked while the identity itself is looked up. */
export interface Rulebook {
  /** The newest identity that has this mailbox, then its parent, present or deleted. */
  lineage(address: string): Promise<RuleHolder[]>
  /** Every set of rules that binds the mailbox. */
  binding(address: string): Promise<Rules[]>
  /** Throws for an address that is ruled out. Gives the reason, if the mail must wait for the owner. */
  judge(binding: Rules[], sender: Mailbox, addresses: string[]): Promise<string | undefined>
  rememberApproved(sender: Mailbox, addresses: string[]): Promise<void>
}

export function createRulebook({ db }: Context): Rulebook {
  const load = memoUntil(
    db,
    IDENTITIES_TOPIC,
    (address) => db.query<RuleHolder>(LINEAGE, [address]),
    // An address that is free can be created without notice.
    ([own]) => own?.removed === false,
  )
  const lineage: Rulebook['lineage'] = async (address) => (await load(mailboxAddress(address))) ?? []

  return {
    lineage,
    binding: async (address) => (await lineage(address)).flatMap(({ rules }) => rules ?? []),
    async judge(binding, sender, addresses) {
      requireRecipientsWithin(binding, addresses)
      return reasonToHold(binding, addresses, async (wanted) => {
        const rows = await db.orm
          .select({ address: approvedRecipients.address })
          .from(approvedRecipients)
          .where(
            and(eq(approvedRecipients.identityId, sender.id), inArray(approvedRecipients.address, wanted)),
          )
        return rows.map(({ address }) => address)
      })
    },
    async rememberApproved({ id: identityId }, addresses) {
      await db.orm
        .insert(approvedRecipients)
        .values(addresses.map((address) => ({ identityId, address })))
        .onConflictDoNothing()
    },
  }
}
