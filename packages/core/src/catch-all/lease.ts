import { randomUUID } from 'node:crypto'
import { and, eq, sql } from 'drizzle-orm'
import type { Database } from '../database/database.ts'
import { type Checkpoint, catchAllState } from './tables.ts'

export const RENEW_MS = 3000
// By the database's clock, which all replicas share.
const LEASE_END = sql`now() + interval '10 seconds'`

/** The right to follow the mailbox, which one replica holds at a time. */
export interface Lease {
  /** Takes or renews it. False while another replica holds it. */
  hold(): Promise<boolean>
  /** Rejects once the lease is lost, so a transaction that calls it commits only for the one follower. */
  save(changes?: Partial<Checkpoint>): Promise<Checkpoint>
  release(): Promise<void>
}

export function createLease(db: Database): Lease {
  const holder = randomUUID()
  const isMine = eq(catchAllState.holder, holder)
  return {
    async hold() {
      const held = await db.orm
        .insert(catchAllState)
        .values({ id: 1, holder, leaseUntil: LEASE_END, state: 'connecting' })
        .onConflictDoUpdate({
          target: catchAllState.id,
          set: {
            holder,
            leaseUntil: LEASE_END,
            state: sql`case when ${isMine} then ${catchAllState.state} else 'connecting' end`,
          },
          // Alone on the database, any other holder is a process that has died.
          setWhere: db.shared ? sql`${isMine} or ${catchAllState.leaseUntil} < now()` : undefined,
        })
        .returning({ id: catchAllState.id })
      return held.length > 0
    },
    async save(changes) {
      const [saved] = await db.orm
        .update(catchAllState)
        .set({ ...changes, leaseUntil: LEASE_END })
        .where(and(eq(catchAllState.id, 1), isMine))
        .returning()
      if (!saved) throw new Error('Another replica has taken over the catch-all mailbox.')
      return saved
    },
    async release() {
      await db.orm.update(catchAllState).set({ leaseUntil: sql`now()`, state: 'connecting' }).where(isMine)
    },
  }
}
