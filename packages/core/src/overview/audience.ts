import type { Caller, Mailbox } from '@openagentemail/policy'
import { and, eq, or, type SQL, sql } from 'drizzle-orm'
import { isLive } from '../identities/directory.ts'
import { identities } from '../identities/tables.ts'

/**
 * A condition on `identities` for a view across inboxes: the one mailbox named, which policy has authorised,
 * or else all that the caller manages.
 */
export function inView(caller: Caller, named: Mailbox | undefined, at: Date): SQL | undefined {
  if (named) return eq(identities.id, named.id)
  if (caller.kind === 'admin') return isLive(at)
  if (caller.kind !== 'identity') return sql`false`
  const { id } = caller.mailbox
  return and(isLive(at), or(eq(identities.id, id), eq(identities.parentId, id)))
}
