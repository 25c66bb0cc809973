import { type Case, calling, isFull } from './case.ts'
import { type Fixture, OPENING } from './fixture.ts'

function order({ peer, text }: Fixture): Record<'to' | 'subject' | 'body', string> {
  return { to: peer.address, subject: 'Count the stock', body: text }
}

async function assigned(f: Fixture): Promise<{ id: string }> {
  return { id: (await f.boss.client.createTask(order(f))).id }
}

async function claimed(f: Fixture): Promise<{ id: string; leaseToken: string }> {
  const { task, leaseToken } = await f.peer.client.claimTask(await assigned(f))
  return { id: task.id, leaseToken }
}

async function toDecide({ boss, peer }: Fixture): Promise<{ id: string; decision: 'approved' }> {
  const action = { type: 'order', name: 'crates', arguments: { count: 3 } }
  const approval = { action, expiresAt: new Date(Date.now() + 3_600_000).toISOString() }
  const { id } = await boss.client.createTask({
    to: peer.address,
    subject: 'Order',
    kind: 'approval',
    approval,
  })
  return { id, decision: 'approved' }
}

export const TASK_CASES: Case[] = [
  calling(
    'task, list',
    'peer',
    'listTasks',
    ({ size }) => ({ limit: size.page }),
    (out, f) => isFull(out, out.tasks, f.size.records, f),
  ),
  calling('task, create', 'boss', 'createTask', order, ({ state }) => state === 'submitted'),
  calling('task, read', 'peer', 'getTask', assigned, ({ messages }) => messages[0]?.body.includes(OPENING)),
  calling(
    'task, children',
    'boss',
    'listTaskChildren',
    async (f) => {
      const parentTaskId = (await assigned(f)).id
      await f.boss.client.createTask({ ...order(f), parentTaskId })
      return { parentTaskId }
    },
    ({ children }) => children.length === 1,
  ),
  calling(
    'task, complete',
    'peer',
    'updateTask',
    async (f) => ({ ...(await assigned(f)), state: 'completed', body: f.text }),
    ({ state }) => state === 'completed',
  ),
  calling('task, decide', 'peer', 'decideTask', toDecide, ({ state }) => state === 'completed'),
  calling('lease, claim', 'peer', 'claimTask', assigned, ({ leaseGeneration }) => leaseGeneration === 1),
  calling('lease, renew', 'peer', 'renewTaskLease', claimed, ({ claimedUntil }) => claimedUntil),
  calling(
    'lease, release',
    'peer',
    'releaseTask',
    claimed,
    ({ id, claimedUntil }, _, input) => id === input.id && !claimedUntil,
  ),
]
