// Times listing and waking for tasks, beside the same steps for mail, over REST on each database.
import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { startServer } from '../server.ts'
import type { Engine } from '../storage.ts'
import { spread } from './black-box.mjs'
import type { Table } from './markdown.ts'
import { type Options, onEachEngine, type Suite, scaled } from './suite.ts'
import { NO_RATE_LIMITS } from './targets.ts'
import { checked, median, PARKING_MS, timed } from './timing.ts'

const TASKS = 10_000
const LANES = 8
const SAMPLES = 200
const PAGE = 50

type Sample = () => Promise<number>

/** From the start of the call that ends a parked wait, until the waiter has its answer. */
async function timedWake(waiting: Promise<unknown>, cause: () => Promise<unknown>): Promise<number> {
  await sleep(PARKING_MS)
  const [elapsed] = await Promise.all([timed(() => waiting), cause()])
  return elapsed
}

/** The two take turns, so that other load on the machine weighs on both alike. */
async function compare(count: number, task: Sample, mail: Sample): Promise<Record<string, number>> {
  const samples: [number[], number[]] = [[], []]
  for (let n = 0; n < count; n++) {
    samples[0].push(await task())
    samples[1].push(await mail())
  }
  return { 'Tasks, p50 ms': median(samples[0]), 'Mail, p50 ms': median(samples[1]) }
}

async function measure(engine: Engine, options: Options): Promise<Table> {
  const [count, samples] = [scaled(options, TASKS, 200 + PAGE), scaled(options, SAMPLES)]
  await using server = await startServer({ engine, env: NO_RATE_LIMITS })
  const [boss, worker, reader] = [await server.identity(), await server.identity(), await server.identity()]
  const { client, address } = worker
  const assign = (): Promise<{ id: string }> =>
    boss.client.createTask({
      to: address,
      subject: 'Restart staging',
      body: 'It hangs since the last deploy.',
    })

  // Each task is also a mail to the worker, so both lists are as long.
  await spread({ lanes: LANES, count }, assign)
  const taskCursor = (await client.listTasks({ limit: 200 })).nextCursor
  const mailCursor = (await client.listMessages({ address, limit: 200 })).nextCursor

  const pages = (cursors: Array<string | undefined>): Promise<Record<string, number>> =>
    compare(
      samples,
      () =>
        checked(
          () => client.listTasks({ limit: PAGE, cursor: cursors[0] }),
          ({ tasks }) => assert.equal(tasks.length, PAGE),
        ),
      () =>
        checked(
          () => client.listMessages({ address, limit: PAGE, cursor: cursors[1] }),
          ({ messages }) => assert.equal(messages.length, PAGE),
        ),
    )
  const wakes = (): Promise<Record<string, number>> =>
    compare(
      samples,
      async () => {
        const { id } = await assign()
        const waiting = boss.client
          .getTask({ id, wait: true })
          .then(({ state }) => assert.equal(state, 'completed'))
        return timedWake(waiting, () => client.updateTask({ id, state: 'completed' }))
      },
      () =>
        timedWake(
          reader.client
            .waitForMessage({ address: reader.address })
            .then(({ subject }) => assert.equal(subject, 'Done')),
          () => client.sendMessage({ from: address, to: reader.address, subject: 'Done', text: '' }),
        ),
    )

  return {
    title: `${count} tasks, ${engine.name}`,
    rows: [
      { Step: 'first page', ...(await pages([])) },
      { Step: 'later page', ...(await pages([taskCursor, mailCursor])) },
      { Step: 'write, until the waiter has it', ...(await wakes()) },
    ],
  }
}

export const tasks: Suite = onEachEngine(measure)
