import { randomBytes } from 'node:crypto'
import type { Mailbox } from '@openagentemail/policy'
import { ApiError } from '@openagentemail/tool-schema'
import { and, eq, isNull, type SQL, sql } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { inboxTopic } from '../messages/topics.ts'
import { type DelegationRow, delegations } from './tables.ts'

export interface Grants {
  get(id: string): Promise<DelegationRow>
  active(mailbox: Mailbox, grantee: Mailbox): Promise<DelegationRow | undefined>
  /** Undefined when one is active already. */
  add(mailbox: Mailbox, grantee: Mailbox, createdBy: string): Promise<DelegationRow | undefined>
  revoke(which: SQL, revokedBy: string): Promise<void>
}

export function involving({ id }: Mailbox): SQL {
  return sql`(${delegations.mailboxId} = ${id} or ${delegations.granteeId} = ${id})`
}

export function createGrants({ db, now }: Context): Grants {
  const isActive = isNull(delegations.revokedAt)
  const activeBetween = db.orm
    .select()
    .from(delegations)
    .where(
      and(
        eq(delegations.mailboxId, sql.placeholder('mailboxId')),
        eq(delegations.granteeId, sql.placeholder('granteeId')),
        isActive,
      ),
    )
    .prepare('active_delegation')

  return {
    async get(id) {
      const [row] = await db.orm.select().from(delegations).where(eq(delegations.id, id))
      if (!row) throw new ApiError('not_found', 'No delegation has this id. GET /v1/delegations lists yours.')
      return row
    },
    async active(mailbox, grantee) {
      const [row] = await activeBetween.execute({ mailboxId: mailbox.id, granteeId: grantee.id })
      return row
    },
    async add(mailbox, grantee, createdBy) {
      const [row] = await db.orm
        .insert(delegations)
        .values({
          id: `delg_${randomBytes(12).toString('hex')}`,
          mailboxId: mailbox.id,
          granteeId: grantee.id,
          mailbox: mailbox.address,
          grantee: grantee.address,
          createdAt: now(),
          createdBy,
        })
        .onConflictDoNothing()
        .returning()
      return row
    },
    async revoke(which, revokedBy) {
      const revoked = await db.orm
        .update(delegations)
        .set({ revokedAt: now(), revokedBy })
        .where(and(which, isActive))
        .returning({ mailboxId: delegations.mailboxId })
      // A woken wait checks its access again, which ends the grantee's.
      for (const { mailboxId } of revoked) await db.publish(inboxTopic(mailboxId))
    },
  }
}
