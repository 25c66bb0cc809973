import { type Task, type TaskState, taskStates } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { Empty } from '../../components/empty.tsx'
import { PageFrame } from '../../components/page-frame.tsx'
import { PagedList } from '../../components/paged-list.tsx'
import { Time } from '../../components/time.tsx'
import { type Paged, usePaged } from '../../data/use-paged.ts'
import { useLive } from '../../data/use-polling.ts'
import { pause } from '../../data/use-stream.ts'
import { href } from '../../shell/router.ts'
import { useSession } from '../../shell/session.ts'
import type { Page, PageProps } from '../page.ts'
import { ApprovalBadge, PATH, STATES } from './states.tsx'
import { TaskView } from './task.tsx'
import './tasks.css'

const COLUMN_PAGE = 20
// A reload is five requests, so a flood of mail would otherwise use up half the rate limit.
const REST_MS = 1500

function useTasks(state: TaskState): Paged<Task> {
  const { client } = useSession()
  return usePaged(
    async (cursor) => {
      const { tasks, nextCursor } = await client.listTasks({ state, cursor, limit: COLUMN_PAGE })
      return { items: tasks, nextCursor }
    },
    ({ id }) => id,
    [],
  )
}

function Card({ task }: { task: Task }): VNode {
  return (
    <li>
      <a href={href(PATH, { id: task.id })}>
        <strong>{task.subject}</strong>
        <small class="clip quiet">from {task.from}</small>
        <small class="clip quiet">to {task.to}</small>
        <small class="row wrap">
          <Time at={task.updatedAt} />
          <ApprovalBadge task={task} />
        </small>
      </a>
    </li>
  )
}

/** They are among the tasks that need input, of which more may follow. */
function Pending({ list: { items: tasks = [], more } }: { list: Paged<Task> }): VNode | null {
  if (!more && !tasks.some(({ approval }) => approval)) return null
  return (
    <section class="pending" aria-label="Pending approvals">
      <h2>Pending approvals</h2>
      <ul class="lines">
        {tasks.map(
          ({ id, subject, from, approval }) =>
            approval && (
              <li key={id} class="row">
                <div class="grow">
                  <strong>{subject}</strong>
                  <div class="quiet">
                    {from} asks for <code>{approval.action.name}</code>
                  </div>
                </div>
                <a class="button" href={href(PATH, { id })}>
                  Review
                </a>
              </li>
            ),
        )}
        {more && (
          <li>
            <button type="button" onClick={more}>
              Look for older ones
            </button>
          </li>
        )}
      </ul>
    </section>
  )
}

function Board(): VNode {
  const lists: Record<TaskState, Paged<Task>> = {
    submitted: useTasks('submitted'),
    working: useTasks('working'),
    'input-required': useTasks('input-required'),
    completed: useTasks('completed'),
    failed: useTasks('failed'),
  }
  useLive(() => Promise.all([...Object.values(lists).map((list) => list.reload()), pause(REST_MS)]))
  return (
    <PageFrame title="Tasks">
      <Pending list={lists['input-required']} />
      {Object.values(lists).every(({ items }) => items?.length === 0) ? (
        <Empty title="No tasks yet">
          <p>
            One agent gives another work, or asks for approval, with <code>task_create</code>. It appears here
            at once.
          </p>
        </Empty>
      ) : (
        <div class="board">
          {taskStates.map((state) => (
            <section key={state} class={STATES[state].tone} aria-label={STATES[state].label}>
              <h2>{STATES[state].label}</h2>
              <PagedList list={lists[state]} empty={<small class="quiet">None</small>}>
                {(tasks) => (
                  <ul>
                    {tasks.map((task) => (
                      <Card key={task.id} task={task} />
                    ))}
                  </ul>
                )}
              </PagedList>
            </section>
          ))}
        </div>
      )}
    </PageFrame>
  )
}

function Tasks({ query }: PageProps): VNode {
  const id = query.get('id')
  return id ? <TaskView key={id} id={id} /> : <Board />
}

export const tasksPage: Page = {
  path: PATH,
  title: 'Tasks',
  icon: 'M4 4h16v16H4zM8.5 12l2.5 2.5 4.5-5',
  needs: 'tasks',
  View: Tasks,
}
