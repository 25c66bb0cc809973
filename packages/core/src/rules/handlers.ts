import type { Handlers, Mailbox } from '@openagentemail/policy'
import { ApiError, type IdentityRules, type ruleOperations } from '@openagentemail/tool-schema'
import { eq } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { IDENTITIES_TOPIC } from '../identities/directory.ts'
import { identities } from '../identities/tables.ts'
import type { Rulebook } from './rulebook.ts'
import { approvedRecipients, identityRules } from './tables.ts'

export function ruleHandlers({ db }: Context, rulebook: Rulebook): Handlers<typeof ruleOperations> {
  async function view({ id, address }: Mailbox): Promise<IdentityRules> {
    const [[own, ...above], approved] = await Promise.all([
      rulebook.lineage(address),
      db.orm
        .select()
        .from(approvedRecipients)
        .where(eq(approvedRecipients.identityId, id))
        .orderBy(approvedRecipients.address),
    ])
    return {
      address,
      rules: own?.rules ?? { sendMode: 'free' },
      inherited: above.flatMap(({ address, rules }) => (rules ? { address, rules } : [])),
      approvedRecipients: approved.map(({ address }) => address),
    }
  }

  return {
    getRules: (_, { mailbox }) => view(mailbox),

    async setRules({ address: _, forgetApproved, dropInherited, ...rules }, { mailbox }) {
      const { id: identityId, parentId } = mailbox
      if (dropInherited && parentId !== null) {
        throw new ApiError(
          'invalid_request',
          'dropInherited: its parent still exists. Change the parent’s rules.',
        )
      }
      await db.transaction(async () => {
        await db.orm
          .insert(identityRules)
          .values({ identityId, rules })
          .onConflictDoUpdate({ target: identityRules.identityId, set: { rules } })
        if (forgetApproved)
          await db.orm.delete(approvedRecipients).where(eq(approvedRecipients.identityId, identityId))
        if (dropInherited)
          await db.orm.update(identities).set({ formerParentId: null }).where(eq(identities.id, identityId))
        await db.publish(IDENTITIES_TOPIC)
      })
      return view(mailbox)
    },
  }
}
