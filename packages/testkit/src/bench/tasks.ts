// Times listing and waking for tasks, beside the same steps for mail, over REST on each database.
// From packages/testkit: node --import ../core/test/load-typescript.mjs src/bench/tasks.ts [number of tasks]
import { setTimeout as sleep } from 'node:timers/promises'
import { startServer } from '../server.ts'
import { type Engine, engines } from '../storage.ts'
import { NO_RATE_LIMITS } from './targets.ts'

const TASKS = Number(process.argv[2] ?? 10_000)
const LANES = 8
const SAMPLES = 200
const PAGE = 50
// Long enough for a wait to have parked.
const PARKING_MS = 20

type Sample = () => Promise<number>

async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now()
  await work()
  return performance.now() - started
}

/** From the start of the call that ends a parked wait, until the waiter has its answer. */
async function timedWake(waiting: Promise<unknown>, cause: () => Promise<unknown>): Promise<number> {
  await sleep(PARKING_MS)
  const [elapsed] = await Promise.all([timed(() => waiting), cause()])
  return elapsed
}

/** The two take turns, so that other load on the machine weighs on both alike. */
async function compare(task: Sample, mail: Sample): Promise<object> {
  const samples: [number[], number[]] = [[], []]
  for (let n = 0; n < SAMPLES; n++) {
    samples[0].push(await task())
    samples[1].push(await mail())
  }
  const [tasksMs, mailMs] = samples.map((times) =>
    Number(times.sort((a, b) => a - b)[SAMPLES / 2]?.toFixed(1)),
  )
  return { 'tasks, p50 ms': tasksMs, 'mail, p50 ms': mailMs }
}

async function measure(engine: Engine): Promise<void> {
  await using server = await startServer({ engine, env: { ...NO_RATE_LIMITS, TASK_RATE_LIMIT: 0 } })
  const [boss, worker, reader] = [await server.identity(), await server.identity(), await server.identity()]
  const { client, address } = worker
  const assign = (): Promise<{ id: string }> =>
    boss.client.createTask({
      to: address,
      subject: 'Restart staging',
      body: 'It hangs since the last deploy.',
    })

  // Each task is also a mail to the worker, so both lists are as long.
  await Promise.all(
    Array.from({ length: LANES }, async (_, lane) => {
      for (let n = lane; n < TASKS; n += LANES) await assign()
    }),
  )
  const taskCursor = (await client.listTasks({ limit: 200 })).nextCursor
  const mailCursor = (await client.listMessages({ address, limit: 200 })).nextCursor

  console.log(`${engine.name}, ${TASKS} tasks`)
  console.table({
    'first page': await compare(
      () => timed(() => client.listTasks({ limit: PAGE })),
      () => timed(() => client.listMessages({ address, limit: PAGE })),
    ),
    'later page': await compare(
      () => timed(() => client.listTasks({ limit: PAGE, cursor: taskCursor })),
      () => timed(() => client.listMessages({ address, limit: PAGE, cursor: mailCursor })),
    ),
    'write, until the waiter has it': await compare(
      async () => {
        const { id } = await assign()
        return timedWake(boss.client.getTask({ id, wait: true }), () =>
          client.updateTask({ id, state: 'completed' }),
        )
      },
      () =>
        timedWake(reader.client.waitForMessage({ address: reader.address }), () =>
          client.sendMessage({ from: address, to: reader.address, subject: 'Done', text: '' }),
        ),
    ),
  })
}

for (const engine of engines()) await measure(engine)
