import { setTimeout as sleep } from 'node:timers/promises'
import type { Core } from '@openagentemail/core'
import { Counter, Gauge, Histogram, Registry } from '@prometheus-io/client'
import { VERSION } from '../version.ts'
import type { Measure } from './trace.ts'

const BUCKETS_SEC = [0.001, 0.0025, 0.01, 0.025, 0.1, 0.25, 1, 2.5, 10, 60]
// Under Prometheus's own 10 s, so that a database that hangs costs only its own figures.
const PATIENCE_MS = 4000

type Backlog = Awaited<ReturnType<Core['backlog']>>
/** One number, or one for each value of a label. */
type Reading = number | { by: string; values: Record<string, number> }
type Figure = [name: string, help: string, reading: Reading]

export interface Metrics {
  measure: Measure
  contentType: string
  scrape(): Promise<string>
}

function ofProcess(): Figure[] {
  const { user, system } = process.cpuUsage()
  const { rss, heapUsed } = process.memoryUsage()
  return [
    ['process_cpu_seconds_total', 'CPU time, of all threads.', (user + system) / 1e6],
    ['process_resident_memory_bytes', 'Resident memory.', rss],
    ['process_start_time_seconds', 'When the process started, in Unix time.', performance.timeOrigin / 1000],
    ['nodejs_heap_size_used_bytes', 'The main thread’s heap in use.', heapUsed],
    [
      'nodejs_eventloop_active_seconds_total',
      'Time that the main thread was busy.',
      performance.eventLoopUtilization().active / 1000,
    ],
    ['oae_build_info', 'Always 1.', { by: 'version', values: { [VERSION]: 1 } }],
  ]
}

function ofReplica({ received, relayed, webhooks, waits, streams }: ReturnType<Core['activity']>): Figure[] {
  return [
    [
      'oae_mail_received_total',
      'Mail put in an inbox, for each recipient.',
      { by: 'source', values: received },
    ],
    [
      'oae_mail_relayed_total',
      'Attempts at the relay, for each recipient.',
      { by: 'status', values: relayed },
    ],
    ['oae_webhook_attempts_total', 'Attempts to deliver an event.', { by: 'outcome', values: webhooks }],
    ['oae_waits_parked', 'Waits parked on this replica.', waits],
    ['oae_event_streams_open', 'Event streams open on this replica.', streams],
  ]
}

function ofDatabase({ jobs, outbox, webhooks }: Backlog): Figure[] {
  const byKind = (field: 'queued' | 'due' | 'lateSec'): Reading => ({
    by: 'kind',
    values: Object.fromEntries(jobs.map((job) => [job.kind, job[field]])),
  })
  const byState = Object.fromEntries(webhooks.map(({ state, count }) => [state, count]))
  return [
    ['oae_jobs', 'Jobs that are running, due or set for later.', byKind('queued')],
    ['oae_jobs_due', 'Jobs that are due, and that no replica has taken.', byKind('due')],
    ['oae_jobs_oldest_due_seconds', 'How long the oldest of those has been due.', byKind('lateSec')],
    ['oae_outbox_mails', 'Mail that the relay has yet to take.', outbox.mails],
    ['oae_outbox_oldest_seconds', 'The age of the oldest of that mail.', outbox.oldestSec],
    ['oae_webhooks', 'Webhooks.', { by: 'state', values: byState }],
  ]
}

function add(registry: Registry, [name, help, reading]: Figure): void {
  const labelNames = typeof reading === 'number' ? [] : [reading.by]
  const options = { name, help, labelNames, registers: [registry] }
  const metric = name.endsWith('_total') ? new Counter(options) : new Gauge(options)
  if (typeof reading === 'number') metric.inc(reading)
  else for (const [label, value] of Object.entries(reading.values)) metric.inc({ [reading.by]: label }, value)
}

async function backlogOf(core: Core): Promise<Backlog | undefined> {
  const answered = new AbortController()
  return Promise.race([core.backlog(), sleep(PATIENCE_MS, undefined, { signal: answered.signal })])
    .catch(() => undefined)
    .finally(() => answered.abort())
}

/** Only requests are measured as they happen. The rest is read at each scrape, and costs nothing in between. */
export function createMetrics(core: Core): Metrics {
  const requests = new Histogram({
    name: 'oae_request_duration_seconds',
    help: 'Requests, tool calls and mail taken over SMTP.',
    labelNames: ['operation', 'interface', 'outcome'],
    buckets: BUCKETS_SEC,
    registers: [],
  })

  return {
    measure: (trace, outcome, seconds) =>
      requests.observe({ operation: trace.operation, interface: trace.interface, outcome }, seconds),
    contentType: Registry.PROMETHEUS_CONTENT_TYPE,
    async scrape() {
      const backlog = await backlogOf(core)
      const up: Figure = ['oae_database_up', 'Whether the database answered this scrape.', backlog ? 1 : 0]
      const registry = new Registry()
      registry.registerMetric(requests)
      for (const figure of [
        ...ofReplica(core.activity()),
        up,
        ...(backlog ? ofDatabase(backlog) : []),
        ...ofProcess(),
      ])
        add(registry, figure)
      return registry.metrics()
    },
  }
}
