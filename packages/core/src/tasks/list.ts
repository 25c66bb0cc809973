import type { Handlers } from '@openagentemail/policy'
import type { taskOperations } from '@openagentemail/tool-schema'
import { and, desc, eq, getTableColumns, gt, lt, or, type SQL, sql } from 'drizzle-orm'
import type { PgSelect } from 'drizzle-orm/pg-core'
import type { Context } from '../context.ts'
import { decodeCursor, END, encodeCursor, toPage } from '../database/cursor.ts'
import type { Ledger } from './ledger.ts'
import { requireReader } from './participants.ts'
import { type TaskRow, tasks } from './tables.ts'
import type { View } from './view.ts'

const MAX_PAGE_SIZE = 4_000_000

/** A task, and the position that it is listed at. */
interface Placed {
  position: number
  task: TaskRow
}

type Query = { execute(values: Record<string, unknown>): Promise<TaskRow[]> }

/** Tasks are listed with their histories, so a page of long ones ends early. */
function pageOf(list: string, placed: Placed[], limit: number): { rows: TaskRow[]; nextCursor?: string } {
  let size = 0
  const firstOver = placed.findIndex(({ task }) => {
    size += task.historySize
    return size > MAX_PAGE_SIZE
  })
  const { page, nextCursor } = toPage(
    list,
    placed,
    firstOver === -1 ? limit : Math.min(limit, firstOver || 1),
  )
  return { rows: page.map(({ task }) => task), nextCursor }
}

function involving(identityId: number | undefined): SQL | undefined {
  return identityId === undefined ? undefined : or(eq(tasks.fromId, identityId), eq(tasks.toId, identityId))
}

export function listHandlers(
  { db }: Context,
  ledger: Ledger,
  view: View,
): Pick<Handlers<typeof taskOperations>, 'listTasks' | 'listTaskChildren'> {
  function prepare(filter?: SQL): Record<'everyone' | 'own', Query> {
    const limit = sql.placeholder('limit')
    const listed = and(lt(tasks.position, sql.placeholder('before')), filter)
    const newest = (side?: SQL): PgSelect =>
      db.orm
        .select()
        .from(tasks)
        .where(and(listed, side))
        .orderBy(desc(tasks.position))
        .limit(limit)
        .$dynamic()
    const identityId = sql.placeholder('identityId')
    // Each side reads its own index in order, where an OR would sort all of an identity's tasks.
    const bothSides = newest(eq(tasks.fromId, identityId)).unionAll(newest(eq(tasks.toId, identityId)))
    return {
      everyone: newest().prepare('all_tasks') as Query,
      own: bothSides.orderBy(desc(tasks.position)).limit(limit).prepare('own_tasks') as Query,
    }
  }
  const queries = { any: prepare(), inState: prepare(eq(tasks.state, sql.placeholder('state'))) }

  /** Tasks updated since the first page keep the place that they had then, so paging skips and repeats none. */
  function movedSince(top: number, before: number, limit: number, filter?: SQL): Promise<Placed[]> {
    const then = sql`(select max(position) from task_events where task_id = tasks.id and position <= ${top})`
    return db.orm
      .select({ position: then.mapWith(Number), task: getTableColumns(tasks) })
      .from(tasks)
      .where(and(gt(tasks.position, top), lt(then, before), filter))
      .orderBy(desc(then))
      .limit(limit)
  }

  return {
    async listTasks({ state, limit, cursor }, { caller, mailbox }) {
      const identityId = mailbox?.id
      const list = `tasks:${identityId ?? ''}:${state ?? ''}`
      const [beforePart, topPart = ''] = cursor?.split('.') ?? []
      const before = decodeCursor(list, beforePart, END)
      const top = cursor === undefined ? undefined : decodeCursor(list, topPart, END)

      const query = queries[state ? 'inState' : 'any'][mailbox ? 'own' : 'everyone']
      const inPlace = await query.execute({ identityId, state, before, limit: limit + 1 })
      // Asked second, so that a task which moves meanwhile is found twice, and never not at all.
      const moved = top
        ? await movedSince(
            top,
            before,
            limit + 1,
            and(involving(identityId), state && eq(tasks.state, state)),
          )
        : []
      const found = [...inPlace.map((task) => ({ position: task.position, task })), ...moved]
      const placed = [...new Map(found.map((entry) => [entry.task.id, entry])).values()]
      placed.sort((a, b) => b.position - a.position)

      const { rows, nextCursor } = pageOf(list, placed, limit)
      return {
        tasks: await view.many(rows, caller),
        nextCursor: nextCursor && `${nextCursor}.${encodeCursor(list, top ?? placed[0]?.position ?? 0)}`,
      }
    },

    async listTaskChildren({ parentTaskId, limit, cursor }, { caller }) {
      const parent = await ledger.current(parentTaskId)
      requireReader(parent, caller)
      const list = `children:${parent.id}`
      const placed = await db.orm
        .select({ position: tasks.createdPosition, task: getTableColumns(tasks) })
        .from(tasks)
        .where(
          and(
            eq(tasks.parentId, parent.id),
            lt(tasks.createdPosition, decodeCursor(list, cursor, END)),
            involving(caller.kind === 'identity' ? caller.mailbox.id : undefined),
          ),
        )
        .orderBy(desc(tasks.createdPosition))
        .limit(limit + 1)
      const { rows, nextCursor = null } = pageOf(list, placed, limit)
      return { children: await view.many(rows, caller), nextCursor }
    },
  }
}
