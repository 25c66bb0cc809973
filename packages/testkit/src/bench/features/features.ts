// Runs every case through each interface that offers it. Times include the work of the official clients.
import { createClient } from '@openagentemail/client'
import { type Agent, mcpHttp, mcpStdio } from '../../interfaces.ts'
import { startWebhookReceiver } from '../../peers/webhook-receiver.ts'
import { ADMIN_KEY, startServer } from '../../server.ts'
import type { Engine } from '../../storage.ts'
import { reasonOf } from '../markdown.ts'
import { chosen, type Options, onEachEngine, type Suite, scaled } from '../suite.ts'
import { NO_RATE_LIMITS } from '../targets.ts'
import { medianOf } from '../timing.ts'
import { ADMIN_CASES } from './admin-cases.ts'
import type { Call, Case } from './case.ts'
import { EVENT_CASES } from './event-cases.ts'
import { type Size, sizes, stock } from './fixture.ts'
import { gapRows, type Timings, WAYS, type Way } from './gaps.ts'
import { MAIL_CASES } from './mail-cases.ts'
import { TASK_CASES } from './task-cases.ts'

const CASES: Case[] = [...MAIL_CASES, ...TASK_CASES, ...EVENT_CASES, ...ADMIN_CASES]

async function connect(way: Way, url: string, token: string): Promise<{ call: Call; agent?: Agent }> {
  if (way === 'REST') return { call: createClient({ url, token }).call }
  const agent = await (way === 'stdio' ? mcpStdio : mcpHttp).connect(url, token)
  return { agent, call: ({ tool }, input) => agent.call(tool?.name ?? '', input) }
}

async function measure(
  engine: Engine,
  options: Options,
  size: Size,
  fail: (reason: string) => void,
): Promise<Timings> {
  const cases = chosen(options, CASES, ({ name }) => name)
  using receiver = await startWebhookReceiver()
  const env = { ...NO_RATE_LIMITS, WEBHOOK_ALLOW_PRIVATE_TARGETS: true, WEBHOOK_ALLOWED_PORTS: receiver.port }
  await using server = await startServer({ engine, env })
  const fixture = await stock(server, receiver, size)
  // A multiple of the kinds of varied mail, so that each weighs alike.
  const limits = { count: scaled(options, 24), seconds: 0.25 }
  const timings: Timings = new Map()
  const connections = new Map<string, Awaited<ReturnType<typeof connect>>>()
  try {
    for (const { name, caller, operation, sample } of cases) {
      const times: Partial<Record<Way, number>> = {}
      timings.set(name, times)
      for (const way of operation?.tool ? WAYS : WAYS.slice(0, 1)) {
        const token = caller === 'admin' ? ADMIN_KEY : fixture[caller].token
        const connection = connections.get(way + caller) ?? (await connect(way, server.url, token))
        connections.set(way + caller, connection)
        try {
          times[way] = await medianOf(limits, () => sample(fixture, connection.call))
        } catch (error) {
          fail(`${name}, ${way}: ${reasonOf(error)}`)
        }
      }
    }
  } finally {
    for (const { agent } of connections.values()) await agent?.[Symbol.asyncDispose]()
  }
  return timings
}

export const features: Suite = onEachEngine(async (engine, options) => {
  const { small, large } = sizes(options)
  const failures: string[] = []
  const rows = gapRows(
    await measure(engine, options, small, (reason) => failures.push(`small ${reason}`)),
    await measure(engine, options, large, (reason) => failures.push(`large ${reason}`)),
  )
  const stocked = `${large.messages} messages, ${large.records} of each other record, pages of ${large.page}`
  const inputs = `${large.textBytes / 1000} KB of text, a file of ${large.fileBytes / 1000} KB`
  return {
    title: `Features, ${engine.name}: p50 ms, slowest first (large: ${stocked}, ${inputs})`,
    rows,
    failures,
  }
})
