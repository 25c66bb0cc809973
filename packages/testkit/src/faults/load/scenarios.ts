import { setTimeout as sleep } from 'node:timers/promises'
import { answers } from '../../peers/daemon.ts'
import type { Postgres } from '../../peers/postgres.ts'
import { embedded, postgresql } from '../../storage.ts'
import { type Finding, MIB, type Part, type Plan } from '../part.ts'
import { openBadClients } from './bad-clients.ts'
import { mountSmallDisk } from './small-disk.ts'
import { type Scenario, type Scene, underLoad, until } from './under-load.ts'

const ENGINES = [embedded, postgresql]
const RELAY_CONNECTIONS = 4

function onBoth(plan: Plan, scenario: Scenario): Promise<Finding[]> {
  return Promise.all(ENGINES.map((engine) => underLoad(plan, engine, scenario)))
}

/** Resolves once the relay has taken this many mails, and is keeping its answers back. */
async function hangRelay({ relay }: Scene, mails: number): Promise<void> {
  relay.dataReplies.push(...Array.from({ length: mails }, () => 'silence' as const))
  await until('the relay to be handed mail', () => relay.dataReplies.length === 0)
}

export const kills: Part = (plan) => {
  const count = plan.short ? 5 : 100
  return onBoth(plan, {
    name: `${count} kill -9`,
    async cause(scene) {
      const { server, random, working } = scene
      await hangRelay(scene, 1)
      for (let kill = 0; kill < count; kill++) {
        // One in five comes straight after the start, while the work of the last is being picked up.
        if (kill % 5 !== 4) await working()
        await sleep(random.below(300))
        await server.stop('SIGKILL')
        await server.start()
      }
    },
  })
}

export const postgresRestarts: Part = async (plan) => {
  const count = plan.short ? 2 : 10
  const restarts: Scenario = {
    name: `${count} database restarts, half of them crashes`,
    async cause({ server, random, working }) {
      const postgres = server.storage.postgres as Postgres
      for (let restart = 0; restart < count; restart++) {
        await sleep(random.below(300))
        await (restart % 2 ? postgres.stop() : postgres.crash())
        await sleep(random.below(1500))
        await postgres.start()
        await working()
      }
    },
  }
  return [await underLoad(plan, postgresql, restarts)]
}

export const diskFull: Part = async (plan) => {
  const count = plan.short ? 1 : 3
  const findings: Finding[] = []
  for (const engine of ENGINES) {
    await using disk = await mountSmallDisk()
    const fills: Scenario = {
      name: `Disk full ${count === 1 ? 'once' : `${count} times`}`,
      async cause({ server: { storage }, ledger, random, working }) {
        for (let fill = 0; fill < count; fill++) {
          const before = ledger.retries
          await disk.fill(random.below(MIB / 4))
          await until('writes to be refused', () => ledger.retries > before + 20)
          await sleep(2000)
          await disk.free()
          // PostgreSQL exits if it has no room to recover in. Starting it again is its supervisor's job.
          if (storage.postgres && !(await answers(storage.postgres.port))) {
            await storage.postgres.stop()
            await storage.postgres.start()
          }
          await working()
        }
      },
    }
    findings.push(await underLoad(plan, disk.holding(engine), fills))
  }
  return findings
}

export const hangingPeers: Part = (plan) =>
  onBoth(plan, {
    name: 'Relay and webhook receiver hang',
    env: { SMTP_CONNECTIONS: RELAY_CONNECTIONS, WEBHOOK_DELIVERY_TIMEOUT_MS: 2000 },
    async cause(scene) {
      const { relay, webhook, ledger, working } = scene
      const { answer } = webhook
      const ignored: unknown[] = []
      webhook.answer = (response, request) => {
        if (ignored.length >= 2) return answer(response, request)
        ignored.push(request)
        // Only a retry can now make up for it.
        webhook.received.pop()
      }
      await hangRelay(scene, RELAY_CONNECTIONS)
      const before = ledger.retries
      await until('the webhook to time out', () => ignored.length === 2)
      await working()
      if (ledger.retries > before) throw new Error('Clients were refused while the peers hung.')
      relay.reset()
    },
  })

export const slowClients: Part = (plan) =>
  onBoth(plan, {
    name: '300 slow and half-open clients',
    env: { SMTP_IDLE_TIMEOUT_SEC: 5, SMTP_MESSAGE_TIMEOUT_SEC: 8 },
    async cause(scene) {
      const clients = openBadClients(scene, 50)
      try {
        await scene.working()
        await until('the SMTP clients to be dropped', () =>
          clients.every(({ protocol, dropped }) => dropped || protocol === 'HTTP'),
        )
        await scene.working()
      } finally {
        for (const { socket } of clients) socket.resetAndDestroy()
      }
    },
  })
