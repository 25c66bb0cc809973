import type { Handlers } from '@openagentemail/policy'
import { ApiError, type identityOperations } from '@openagentemail/tool-schema'
import { and, eq, getTableColumns, gt, or } from 'drizzle-orm'
import { alias } from 'drizzle-orm/pg-core'
import type { Context } from '../context.ts'
import { decodeCursor, END, toPage } from '../database/cursor.ts'
import { createIdentityHandler, secondsFrom } from './create.ts'
import { IDENTITIES_TOPIC, type IdentityDirectory, isLive } from './directory.ts'
import { removeExpired, removeIdentity } from './remove.ts'
import { rotateTokenHandler } from './rotate.ts'
import { requireMayNotify } from './scopes.ts'
import { type IdentityRow, identities } from './tables.ts'
import { pushTierWarning, toIdentity } from './view.ts'

const EXPIRY_CHECK_MS = 60_000

/** No identity can take `reservedAddress`. */
export function identityHandlers(
  context: Context,
  directory: IdentityDirectory,
  reservedAddress?: string,
): Handlers<typeof identityOperations> {
  const { db, now } = context
  context.jobs.every('expire-identities', EXPIRY_CHECK_MS, () => removeExpired(context))

  async function update(id: number, changes: Partial<IdentityRow>): Promise<void> {
    await db.orm.update(identities).set(changes).where(eq(identities.id, id))
    await db.publish(IDENTITIES_TOPIC)
  }

  return {
    createIdentity: createIdentityHandler(context, directory, reservedAddress),
    rotateToken: rotateTokenHandler(context, directory),

    async listIdentities({ limit = END - 1, cursor }, { caller }) {
      const parents = alias(identities, 'parents')
      const own = caller.kind === 'identity' ? caller.mailbox.id : undefined
      const rows = await db.orm
        .select({ ...getTableColumns(identities), position: identities.id, parentAddress: parents.address })
        .from(identities)
        .leftJoin(parents, eq(parents.id, identities.parentId))
        .where(
          and(
            isLive(now()),
            gt(identities.id, decodeCursor('identities', cursor, 0)),
            own === undefined ? undefined : or(eq(identities.id, own), eq(identities.parentId, own)),
          ),
        )
        .orderBy(identities.id)
        .limit(limit + 1)
      const { page, nextCursor } = toPage('identities', rows, limit)
      return { identities: page.map((row) => toIdentity(row, row.parentAddress)), nextCursor }
    },

    async updateIdentity({ name, canNotifyUser, expiresInSec, childLimit }, { mailbox }) {
      if (canNotifyUser) requireMayNotify((await directory.details(mailbox)).scopes)
      const expiresAt = expiresInSec === undefined ? undefined : secondsFrom(now(), expiresInSec)
      await update(mailbox.id, { address: mailbox.address, name, canNotifyUser, expiresAt, childLimit })
      const parent = mailbox.parentId === null ? undefined : await directory.details({ id: mailbox.parentId })
      return toIdentity(await directory.details(mailbox), parent?.address)
    },

    async deleteIdentity(_, { caller, mailbox }) {
      if (caller.kind === 'identity' && caller.mailbox.id === mailbox.id) {
        throw new ApiError(
          'forbidden: admin key required',
          'A token can delete its children, not its own identity.',
        )
      }
      await removeIdentity(context, mailbox.id)
      return { deleted: true }
    },

    async getPushTier(_, { mailbox }) {
      const { address, pushContentTier } = await directory.details(mailbox)
      return { address, pushContentTier, warning: pushTierWarning(pushContentTier) }
    },

    async setPushTier({ pushContentTier, confirm_risk }, { mailbox }) {
      const warning = pushTierWarning(pushContentTier)
      if (warning && !confirm_risk) {
        throw new ApiError('confirm_risk_required', `${warning} Send confirm_risk: true to accept that.`)
      }
      await update(mailbox.id, { pushContentTier })
      return { address: mailbox.address, pushContentTier, warning }
    },
  }
}
