import { type Mailbox, reasonToHold, requireRecipientsWithin } from '@openagentemail/policy'
import { mailboxAddress, type Rules } from '@openagentemail/tool-schema'
import { and, eq, inArray } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { memoUntil } from '../database/memo.ts'
import { IDENTITIES_TOPIC, type MailboxRow, toMailbox } from '../identities/directory.ts'
import { approvedRecipients } from './tables.ts'

const LINEAGE = `
  with recursive lineage as (
    (select *, 0 as depth from identities where address = $1 order by id desc limit 1)
    union all
    select parent.*, depth + 1
    from lineage join identities parent on parent.id = coalesce(lineage.parent_id, lineage.former_parent_id))
  select id::float8, address, parent_id::float8 as "parentId", expires_at as "expiresAt", removed_at as "removedAt",
    (select rules from identity_rules where identity_id = id)
  from lineage order by depth`

export interface RuleHolder extends MailboxRow {
  rules: Rules | null
}

/** Whom mail to an address goes to, if anyone, and every set of rules that binds them. */
export interface Addressee {
  recipient: Mailbox | undefined
  binding: Rules[]
}

/** It goes by address, so that it can be asked while the identity itself is looked up. */
export interface Rulebook {
  /** The newest identity that has this mailbox, then its parent, present or deleted. */
  lineage(address: string): Promise<RuleHolder[]>
  /** Every set of rules that binds the mailbox. */
  binding(address: string): Promise<Rules[]>
  /** `binding` and the directory's `recipient` in one query, as every arriving mail needs both. */
  addressee(address: string): Promise<Addressee>
  /** Throws for an address that is ruled out. Gives the reason, if the mail must wait for the owner. */
  judge(binding: Rules[], sender: Mailbox, addresses: string[]): Promise<string | undefined>
  rememberApproved(sender: Mailbox, addresses: string[]): Promise<void>
}

export function createRulebook({ db, now }: Context): Rulebook {
  const load = memoUntil(
    db,
    IDENTITIES_TOPIC,
    (address) => db.query<RuleHolder>(LINEAGE, [address]),
    // An address that is free can be created without notice.
    ([own]) => own?.removedAt === null,
  )
  const lineage: Rulebook['lineage'] = async (address) => (await load(mailboxAddress(address))) ?? []

  async function addressee(address: string): Promise<Addressee> {
    const holders = await lineage(address)
    const mailbox = holders[0] && toMailbox(holders[0], now())
    return {
      recipient: mailbox?.removed ? undefined : mailbox,
      binding: holders.flatMap(({ rules }) => rules ?? []),
    }
  }

  return {
    lineage,
    addressee,
    binding: async (address) => (await addressee(address)).binding,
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
