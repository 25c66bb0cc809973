import { engines } from '@openagentemail/testkit/storage'
import { taskStates } from '@openagentemail/tool-schema'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { useCore } from '../../test/open-test-core.ts'

// Leases last 1000 s and time moves in steps of 600 s, so the test's own duration decides nothing.
const LEASE_SEC = 1000
const TICK_SEC = 600

const ended = ({ state }) => state === 'completed' || state === 'failed'
const holds = (model, token) => model.left > 0 && token === 'newest'

/** The documented rules, written apart from the code. Each gives a refusal, or changes the model. */
const rules = {
  tick(model) {
    if (model.left > 0 && model.left <= TICK_SEC) model.mails.boss++
    model.left = Math.max(0, model.left - TICK_SEC)
  },
  updateTask(model, { who, token, state }) {
    if (who === 'stranger') return 'forbidden: task participant required'
    if (ended(model)) return 'task_already_terminal'
    if (who === 'worker' && (token === 'none' ? model.left > 0 : !holds(model, token)))
      return 'task_lease_required'
    model.state = state
    model.mails[who === 'boss' ? 'worker' : 'boss']++
    if (ended(model)) Object.assign(model, { left: 0, released: false })
  },
  claimTask(model, { who }) {
    if (who !== 'worker') return 'forbidden: task recipient required'
    if (model.left > 0) return 'lease_already_claimed'
    if (model.state !== 'submitted' && !(model.state === 'working' && model.generation > 0))
      return 'task_not_claimable'
    Object.assign(model, {
      state: 'working',
      left: LEASE_SEC,
      released: false,
      generation: model.generation + 1,
    })
    model.mails.boss++
  },
  renewTaskLease(model, { who, token }) {
    if (who !== 'worker') return 'forbidden: task recipient required'
    if (!holds(model, token)) return ended(model) ? 'task_not_claimable' : 'stale_lease'
    model.left = LEASE_SEC
    model.mails.boss++
  },
  releaseTask(model, { who, token }) {
    if (who !== 'worker') return 'forbidden: task recipient required'
    if (model.released && token === 'newest') return
    if (!holds(model, token)) return ended(model) ? 'task_not_claimable' : 'stale_lease'
    Object.assign(model, { left: 0, released: true })
    model.mails.boss++
  },
}

const move = fc.record({
  name: fc.constantFrom(...Object.keys(rules)),
  who: fc.constantFrom('worker', 'worker', 'worker', 'worker', 'boss', 'stranger'),
  token: fc.constantFrom('newest', 'newest', 'newest', 'older', 'none'),
  state: fc.constantFrom(...taskStates, 'submitted', 'working', 'working'),
})

describe.each(engines())('on $name', (engine) => {
  const world = useCore(engine)

  test('a task follows the model through any sequence of moves', async () => {
    const met = new Set()
    const play = async (moves) => {
      const cast = {
        boss: await world.identity(),
        worker: await world.identity(),
        stranger: await world.identity(),
      }
      const { id } = await cast.boss.api.createTask({ to: cast.worker.address, subject: 'Job' })
      const model = {
        state: 'submitted',
        left: 0,
        generation: 0,
        released: false,
        mails: { boss: 0, worker: 1 },
      }
      const tokens = ['never-issued', 'never-issued']

      for (const { name, who, token, state } of moves) {
        const leaseToken = tokens.at(token === 'newest' ? -1 : -2)
        const input = {
          updateTask: { state, leaseToken: token === 'none' ? undefined : leaseToken },
          claimTask: { leaseSec: LEASE_SEC },
          renewTaskLease: { leaseToken, leaseSec: LEASE_SEC },
          releaseTask: { leaseToken },
        }[name]
        world.advance(name === 'tick' ? TICK_SEC : 0.01)
        const outcome = input && (await cast[who].api[name]({ id, ...input }).catch((error) => error))
        if (outcome?.leaseToken) tokens.push(outcome.leaseToken)
        expect(outcome instanceof Error ? outcome.code : undefined).toBe(
          rules[name](model, { who, token, state }),
        )
        met.add(outcome?.code ?? name)

        const task = await cast.boss.api.getTask({ id })
        expect([task.state, task.leaseGeneration, task.messages.length]).toEqual([
          model.state,
          model.left > 0 ? model.generation : undefined,
          model.mails.boss + model.mails.worker,
        ])
      }
      for (const [who, count] of Object.entries(model.mails))
        expect((await cast[who].api.listMessages({ address: cast[who].address })).messages).toHaveLength(
          count,
        )
    }
    await fc.assert(fc.property(fc.array(move, { minLength: 20, maxLength: 30 }), play), {
      seed: 7,
      numRuns: 30,
    })
    // Five moves and seven refusals.
    expect(met.size).toBe(12)
  }, 180_000)
})
