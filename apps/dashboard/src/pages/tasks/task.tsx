import type { TaskMessage } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { Snippet } from '../../components/copy.tsx'
import { Facts } from '../../components/facts.tsx'
import { Problem } from '../../components/notice.tsx'
import { PageFrame } from '../../components/page-frame.tsx'
import { Time } from '../../components/time.tsx'
import { useLoad } from '../../data/use-load.ts'
import { useLive } from '../../data/use-polling.ts'
import { href } from '../../shell/router.ts'
import { useSession } from '../../shell/session.ts'
import { Approval, exactJson } from './approval.tsx'
import { ApprovalBadge, PATH, STATES, StateBadge } from './states.tsx'

function Step({ message: { from, state, date, body, result } }: { message: TaskMessage }): VNode {
  return (
    <li class={`stack ${STATES[state].tone}`}>
      <div class="row wrap">
        <strong>{from}</strong>
        <StateBadge state={state} />
        <Time at={date} exact />
      </div>
      {body && <p class="prose">{body}</p>}
      {result !== undefined && <Snippet text={exactJson(result)} what="result" />}
    </li>
  )
}

export function TaskView({ id }: { id: string }): VNode {
  const { client } = useSession()
  const { value: task, error, reload } = useLoad(() => client.getTask({ id }), [id])
  useLive(reload)
  return (
    <PageFrame title={task?.subject ?? 'Task'} back={{ href: PATH, title: 'Tasks' }}>
      <Problem error={error} />
      {task && (
        <>
          <Facts
            of={{
              State: task.approval ? <ApprovalBadge task={task} /> : <StateBadge state={task.state} />,
              From: task.from,
              To: task.to,
              'Claimed until': task.claimedUntil && <Time at={task.claimedUntil} exact />,
              'Part of': task.parentTaskId && (
                <a href={href(PATH, { id: task.parentTaskId })}>{task.parentTaskId}</a>
              ),
            }}
          />
          {task.approval && <Approval task={task} approval={task.approval} onDecided={reload} />}
          <h2>Timeline</h2>
          <ol class="timeline">
            {task.messages.map((message) => (
              <Step key={message.id} message={message} />
            ))}
          </ol>
        </>
      )}
    </PageFrame>
  )
}
