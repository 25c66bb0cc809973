import { type Caller, callerName, type Directory, notYours } from '@openagentemail/policy'
import {
  ApiError,
  type Delegation,
  type delegationOperations,
  mailboxAddress,
} from '@openagentemail/tool-schema'
import { and, desc, eq, lt } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { decodeCursor, END, toPage } from '../database/cursor.ts'
import type { Feature } from '../feature.ts'
import type { Services } from '../services.ts'
import { createGrants, involving } from './grants.ts'
import { type DelegationRow, delegations } from './tables.ts'

const SCOPE = 'read:messages'

export interface Delegations extends Feature<typeof delegationOperations> {
  isDelegated: Directory['isDelegated']
}

function toDelegation(row: DelegationRow): Delegation {
  return {
    id: row.id,
    mailbox: row.mailbox,
    grantee: row.grantee,
    scopes: [SCOPE],
    createdAt: row.createdAt.toISOString(),
    createdBy: row.createdBy,
    revokedAt: row.revokedAt?.toISOString() ?? null,
    revokedBy: row.revokedBy,
  }
}

function requireAmong(caller: Caller, ...identityIds: number[]): void {
  if (caller.kind === 'identity' && !identityIds.includes(caller.mailbox.id)) throw notYours(caller)
}

export function createDelegations(context: Context, { directory }: Services): Delegations {
  const { db, hooks } = context
  const grants = createGrants(context)
  // A token is rotated when it may have leaked, so what others entrusted to it must be given anew.
  hooks.tokenRotated.push(({ id }) => grants.revoke(eq(delegations.granteeId, id), 'token-rotation'))
  hooks.identityRemoved.push((mailbox) => grants.revoke(involving(mailbox), 'identity-removal'))

  return {
    isDelegated: async (mailbox, grantee) => (await grants.active(mailbox, grantee)) !== undefined,
    handlers: {
      async createDelegation({ grantee: address, scopes = [SCOPE] }, { caller, mailbox, notes }) {
        if (scopes.length === 0 || scopes.some((scope) => scope !== SCOPE))
          throw new ApiError('unsupported_scope', `A delegation gives exactly ${SCOPE}. Leave scopes out.`)
        const grantee = await directory.recipient(address)
        if (!grantee) throw new ApiError('not_found', `grantee: no identity has the address ${address}.`)
        if (grantee.id === mailbox.id)
          throw new ApiError('invalid_request', 'grantee: must be another identity than the mailbox.')
        for (;;) {
          const added = await grants.add(mailbox, grantee, callerName(caller))
          const row = added ?? (await grants.active(mailbox, grantee))
          // The one that was in the way has just been revoked.
          if (!row) continue
          if (!added) notes.existed = true
          return toDelegation(row)
        }
      },

      async listDelegations({ limit, cursor, ...filter }, { caller }) {
        const [mailbox, grantee] = [filter.mailbox, filter.grantee].map(
          (name) => name && mailboxAddress(name),
        )
        const own = caller.kind === 'identity' ? caller : undefined
        if (own && (mailbox || grantee) && ![mailbox, grantee].includes(own.mailbox.address))
          throw notYours(own)
        const rows = await db.orm
          .select()
          .from(delegations)
          .where(
            and(
              lt(delegations.position, decodeCursor('delegations', cursor, END)),
              own && involving(own.mailbox),
              mailbox ? eq(delegations.mailbox, mailbox) : undefined,
              grantee ? eq(delegations.grantee, grantee) : undefined,
            ),
          )
          .orderBy(desc(delegations.position))
          .limit(limit + 1)
        const { page, nextCursor } = toPage('delegations', rows, limit)
        return { delegations: page.map(toDelegation), nextCursor }
      },

      async getDelegation({ id }, { caller }) {
        const row = await grants.get(id)
        requireAmong(caller, row.mailboxId, row.granteeId)
        return toDelegation(row)
      },

      async revokeDelegation({ id }, { caller }) {
        requireAmong(caller, (await grants.get(id)).mailboxId)
        await grants.revoke(eq(delegations.id, id), callerName(caller))
        return { ...toDelegation(await grants.get(id)), revoked: true }
      },
    },
  }
}
