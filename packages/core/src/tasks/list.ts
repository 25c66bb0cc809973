import type { Handlers } from '@openagentemail/policy'
import type { taskOperations } from '@openagentemail/tool-schema'
import { and, desc, eq, getTableColumns, lt, sql } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { decodeCursor, END, encodeCursor, toPage } from '../database/cursor.ts'
import type { Ledger } from './ledger.ts'
import { involving, listQueries, type Placed } from './list-queries.ts'
import { requireReader } from './participants.ts'
import { type TaskRow, tasks } from './tables.ts'
import type { View } from './view.ts'

const MAX_PAGE_SIZE = 4_000_000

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

export function listHandlers(
  { db }: Context,
  ledger: Ledger,
  view: View,
): Pick<Handlers<typeof taskOperations>, 'listTasks' | 'listTaskChildren'> {
  const queries = {
    any: listQueries(db),
    inState: listQueries(db, eq(tasks.state, sql.placeholder('state'))),
  }

  return {
    async listTasks({ state, limit, cursor }, { caller, mailbox }) {
      const identityId = mailbox?.id
      const list = `tasks:${identityId ?? ''}:${state ?? ''}`
      const [beforePart, topPart = ''] = cursor?.split('.') ?? []
      const before = decodeCursor(list, beforePart, END)
      const top = cursor === undefined ? undefined : decodeCursor(list, topPart, END)

      const query = queries[state ? 'inState' : 'any'][mailbox ? 'own' : 'everyone']
      const values = { identityId, state, top, before, limit: limit + 1 }
      const inPlace = (await query.inPlace.execute(values)) as TaskRow[]
      // Asked second, so that a task which moves meanwhile is found twice, and never not at all.
      const moved = top ? await query.moved.execute(values) : []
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
            caller.kind === 'identity' ? involving(caller.mailbox.id) : undefined,
          ),
        )
        .orderBy(desc(tasks.createdPosition))
        .limit(limit + 1)
      const { rows, nextCursor = null } = pageOf(list, placed, limit)
      return { children: await view.many(rows, caller), nextCursor }
    },
  }
}
