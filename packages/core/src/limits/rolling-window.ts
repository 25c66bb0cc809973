import { and, desc, gt, type SQL } from 'drizzle-orm'
import type { PgColumn } from 'drizzle-orm/pg-core'
import type { Context } from '../context.ts'

/** A limit on the rows of one table, which so holds across restarts and replicas with no counter of its own. */
export interface RollingWindow {
  /** When each row happened. */
  time: PgColumn
  /** Which rows count. */
  counted: SQL | undefined
  /** 0 turns the limit off. */
  limit: number
  windowMs: number
}

/** When there will be room for one more, or undefined if there is now. */
export async function windowFullUntil(
  { db, now }: Pick<Context, 'db' | 'now'>,
  { time, counted, limit, windowMs }: RollingWindow,
): Promise<Date | undefined> {
  if (limit === 0) return undefined
  const [oldestCounted] = await db.orm
    .select({ at: time })
    .from(time.table)
    .where(and(counted, gt(time, new Date(now().getTime() - windowMs))))
    .orderBy(desc(time))
    .offset(limit - 1)
    .limit(1)
  return oldestCounted && new Date(Number(oldestCounted.at) + windowMs)
}

/** For `retryAfterSec`, which is never 0. */
export function secondsUntil(at: Date, now: Date): number {
  return Math.max(1, Math.ceil((at.getTime() - now.getTime()) / 1000))
}
