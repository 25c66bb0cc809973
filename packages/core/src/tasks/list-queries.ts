import { and, desc, eq, getTableColumns, gt, lt, or, type Placeholder, type SQL, sql } from 'drizzle-orm'
import type { PgSelect } from 'drizzle-orm/pg-core'
import type { Database } from '../database/database.ts'
import { ACROSS_IDENTITIES, type TaskRow, tasks } from './tables.ts'

/** A task, and the position that it is listed at. */
export interface Placed {
  position: number
  task: TaskRow
}

interface Queries {
  inPlace: { execute(values: Record<string, unknown>): Promise<unknown[]> }
  moved: { execute(values: Record<string, unknown>): Promise<Placed[]> }
}

export function involving(identityId: number | Placeholder): SQL | undefined {
  return or(eq(tasks.fromId, identityId), eq(tasks.toId, identityId))
}

/** They take identityId, top, before and limit, and whatever `filter` names. */
export function listQueries(db: Database, filter?: SQL): Record<'everyone' | 'own', Queries> {
  const limit = sql.placeholder('limit')
  const listed = and(lt(tasks.position, sql.placeholder('before')), filter)
  const newest = (whose: SQL): PgSelect =>
    db.orm
      .select()
      .from(tasks)
      .where(and(listed, whose))
      .orderBy(desc(tasks.position))
      .limit(limit)
      .$dynamic()
  const identityId = sql.placeholder('identityId')
  // Each side reads its own index in order, where an OR would sort all of an identity's tasks.
  const bothSides = newest(eq(tasks.fromId, identityId)).unionAll(newest(eq(tasks.toId, identityId)))
  // Tasks updated since the first page keep the place that they had then, so paging skips and repeats none.
  const top = sql.placeholder('top')
  const then = sql`(select max(position) from task_events where task_id = tasks.id and position <= ${top})`
  const moved = (whose: SQL | undefined): Queries['moved'] =>
    db.orm
      .select({ position: then.mapWith(Number), task: getTableColumns(tasks) })
      .from(tasks)
      .where(and(gt(tasks.position, top), lt(then, sql.placeholder('before')), filter, whose))
      .orderBy(desc(then))
      .limit(limit)
      .prepare('moved_tasks')
  return {
    everyone: { inPlace: newest(ACROSS_IDENTITIES).prepare('all_tasks'), moved: moved(ACROSS_IDENTITIES) },
    own: {
      inPlace: bothSides.orderBy(desc(tasks.position)).limit(limit).prepare('own_tasks'),
      moved: moved(involving(identityId)),
    },
  }
}
