import type { Call, Mailbox } from '@openagentemail/policy'
import { ApiError, type Task, type taskOperations } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import type { Feature } from '../feature.ts'
import { limitFrom } from '../limits/limiter.ts'
import { randomSecret } from '../secrets/secrets.ts'
import type { Services } from '../services.ts'
import { decide } from './approvals.ts'
import { taskCreator } from './create.ts'
import { claim, release, renew } from './leases.ts'
import { createLedger, type Ledger, taskTopic } from './ledger.ts'
import { listHandlers } from './list.ts'
import { actorOf, requireReader } from './participants.ts'
import { isFinal, type Rule } from './step.ts'
import type { TaskRow } from './tables.ts'
import { update } from './update.ts'
import { createView } from './view.ts'

const HOUR_MS = 3_600_000

export function createTasks(
  context: Context,
  services: Services,
): Feature<typeof taskOperations> & { ledger: Ledger } {
  const { settings, log } = context
  const ledger = createLedger(context, services)
  const view = createView(context)
  const create = taskCreator(context, services.directory, ledger)

  async function show(
    task: TaskRow,
    { wait, timeoutSec }: { wait?: boolean; timeoutSec?: number },
    call: Call,
  ): Promise<Task> {
    let latest = task
    if (wait && !isFinal(task.state)) {
      await services.waitRoom.park(call, { topic: taskTopic(task.id), timeoutSec }, async () => {
        latest = await ledger.current(task.id)
        return isFinal(latest.state) || undefined
      })
    }
    return view.one(latest, call.caller)
  }

  /** A caller that is not told of the task would create it a second time. */
  function afterCreating(taskId: string, err: unknown): ApiError {
    const created = { taskId, created: true }
    const advice = 'The task was created: go on with task_get, and do not create it again.'
    if (err instanceof ApiError && err.status < 500)
      return new ApiError(err.code, `${err.message} ${advice}`, { ...err.details, ...created })
    if (!(err instanceof ApiError)) log.error({ err }, 'Could not wait for a new task.')
    return new ApiError('wait_failed', advice, created)
  }

  async function advance(id: string, call: Call, rule: Rule): Promise<Task> {
    return view.one(await ledger.advance(id, rule), call.caller)
  }

  function worker(call: Call): Mailbox {
    if (settings.TASK_LEASES_ENABLED) return actorOf(call)
    throw new ApiError('task_leases_disabled', 'Leases are off (TASK_LEASES_ENABLED). Use task_update alone.')
  }

  return {
    ledger,
    limits: { tasks: limitFrom(settings, 'TASK_RATE_LIMIT', HOUR_MS) },
    handlers: {
      ...listHandlers(context, ledger, view),
      async createTask(input, call) {
        const task = await create(actorOf(call), input)
        return show(task, input, call).catch((error: unknown) => {
          throw afterCreating(task.id, error)
        })
      },
      async getTask(input, call) {
        const task = await ledger.current(input.id)
        requireReader(task, call.caller)
        return show(task, input, call)
      },
      updateTask: (input, call) =>
        advance(input.id, call, update(actorOf(call), input, settings.TASK_LEASES_ENABLED)),
      decideTask: ({ id, decision }, call) =>
        advance(id, call, decide(actorOf(call), decision, call.caller.kind === 'admin')),
      async claimTask({ id, leaseSec }, call) {
        const leaseToken = `oal_${randomSecret(24)}`
        const task = await advance(id, call, claim(worker(call), leaseToken, leaseSec))
        const { claimedUntil, leaseGeneration } = task as Required<Task>
        return { task, leaseToken, claimedUntil, leaseGeneration }
      },
      renewTaskLease: ({ id, leaseToken, leaseSec }, call) =>
        advance(id, call, renew(worker(call), leaseToken, leaseSec)),
      releaseTask: ({ id, leaseToken, reason }, call) =>
        advance(id, call, release(worker(call), leaseToken, reason)),
    },
  }
}
