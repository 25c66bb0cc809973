import { createGuardedFetch, type GuardedFetch } from '@openagentemail/net/fetch'
import {
  type AdminCaller,
  type AuditEntry,
  type Caller,
  createRunner,
  type IdentityCaller,
  type Limiter,
  type Records,
  type Runner,
} from '@openagentemail/policy'
import { agentOperations, type InputOf, type OutputOf, type SettingValues } from '@openagentemail/tool-schema'
import type { Access } from './access/feature.ts'
import { type AuditLog, createAuditLog } from './audit/audit-log.ts'
import { type Backup, createBackups } from './backup/backup.ts'
import type { CatchAll } from './catch-all/feature.ts'
import type { Context } from './context.ts'
import { openDatabase } from './database/open.ts'
import { createResolve, type Resolve } from './dns.ts'
import type { Doctor } from './domains/feature.ts'
import { createEventStream, type EventStream } from './events/stream.ts'
import { guardedBy, withSafeErrors } from './failures.ts'
import { createFeatures } from './features.ts'
import { Jobs } from './jobs/jobs.ts'
import { createRequestLimiter } from './limits/limiter.ts'
import { type Logger, silentLogger } from './log.ts'
import { createHasRecipient, createReceive, type HasRecipient, type Receive } from './messages/receive.ts'
import { type Activity, type Backlog, createTally, readBacklog, tallyArrivals } from './overview/figures.ts'
import { createRecords } from './records/records.ts'
import { storedSecret } from './secrets/secrets.ts'
import { createServices } from './services.ts'
import { readCoreSettings, servedDomains } from './settings.ts'

export interface CoreOptions {
  /** By their environment names. */
  settings?: SettingValues
  log?: Logger
  now?: () => Date
  /** DNS records, for sender checks and doctor. */
  resolve?: Resolve
  /** A host's addresses, for the guarded fetch. */
  lookUp?: (hostname: string) => Promise<string[]>
  /** Starts nothing by itself: no import, job or catch-all. */
  idle?: boolean
}

/** Every operation as a method, acting as one caller. */
export type CoreApi = {
  [Op in (typeof agentOperations)[number] as Op['name']]: (input: InputOf<Op>) => Promise<OutputOf<Op>>
}

export interface Core {
  domains: string[]
  /** The operations, with an admin's rights. */
  admin: CoreApi
  as(caller: Caller): CoreApi
  /** For an interface that serves the operations. */
  run: Runner
  authenticate(token: string): Promise<IdentityCaller | undefined>
  hasRecipient: HasRecipient
  receive: Receive
  /** OAuth grants and dashboard sessions. */
  access: Access
  backup: Backup
  catchAll: CatchAll
  doctor: Doctor
  events: EventStream
  guard: GuardedFetch
  limit: Limiter
  records: Records
  /** Runs short work, such as a write to a shared file, on one replica at a time. */
  inTurn(name: string, work: () => Promise<void>): Promise<void>
  activity(): Activity
  backlog(): Promise<Backlog>
  audit(entry: AuditEntry): void
  /** Wake-ups that reach every replica. A topic holds no space. */
  publish(topic: string): Promise<void>
  subscribe(topic: string, listener: () => void): () => void
  /** Rejects when the database does not answer, or its disk is full. */
  ping(): Promise<void>
  /** Ends parked waits, so that an interface can drain before `close`. */
  endWaits(): void
  close(): Promise<void>
}

const LIBRARY_ADMIN: AdminCaller = { kind: 'admin', key: 'admin:library', stillValid: async () => true }

async function createContext(options: CoreOptions): Promise<Context & { auditLog: AuditLog }> {
  const { now = () => new Date() } = options
  const settings = readCoreSettings(options.settings ?? {})
  const log = withSafeErrors(options.log ?? silentLogger)
  const db = await openDatabase(settings, log)
  const auditLog = createAuditLog({ db, log, now })
  return {
    db,
    settings,
    log,
    now,
    domains: servedDomains(settings),
    signingSecret: settings.TASK_SIGNING_SECRET ?? (await storedSecret(db, 'signing')),
    tally: createTally(),
    jobs: new Jobs({ db, log, now }),
    hooks: {
      mailStored: [],
      identityCreated: [],
      identityRemoved: [],
      tokenRotated: [],
      approvalRequested: [],
    },
    guard: createGuardedFetch({ resolve: options.lookUp }),
    resolve: options.resolve ?? createResolve(settings.DNS_SERVERS),
    audit: auditLog.record,
    auditLog,
  }
}

export async function openCore(options: CoreOptions = {}): Promise<Core> {
  const context = await createContext(options)
  const { db, jobs } = context
  const services = createServices(context)
  const { directory } = services
  const audit = context.auditLog
  const features = createFeatures(context, services)
  const limiter = createRequestLimiter(context, features.limits)
  const guarded = guardedBy(context.log)

  const policy = {
    directory: { find: directory.find, isDelegated: features.isDelegated },
    limiter,
    audit: audit.record,
  }
  const run = guarded(
    createRunner<typeof agentOperations>({ ...features.handlers, ...audit.handlers }, policy),
  )
  const as = (caller: Caller): CoreApi =>
    Object.fromEntries(
      agentOperations.map((operation) => [
        operation.name,
        (input: unknown) => run(caller, operation, input, { via: 'library' }),
      ]),
    ) as CoreApi

  const events = createEventStream(context, policy)
  tallyArrivals(context)

  async function close(): Promise<void> {
    db.signals.close()
    await jobs.stop()
    await Promise.all([features.close(), services.close(), audit.flush()])
    // In this order, so that a delivery which we cut off is not recorded as its receiver's failure.
    await db.close()
    await context.guard.close()
  }

  try {
    if (!options.idle) {
      await features.importAtFirstStart()
      services.work.start()
      await jobs.start()
      features.start()
    }
  } catch (error) {
    await close()
    throw error
  }
  return {
    domains: context.domains,
    admin: as(LIBRARY_ADMIN),
    as,
    run,
    authenticate: guarded(directory.authenticate),
    hasRecipient: guarded(createHasRecipient(context, services)),
    receive: guarded(createReceive(context, services)),
    access: features.access,
    backup: createBackups(context),
    catchAll: features.catchAll,
    doctor: features.doctor,
    events: events.follow,
    guard: context.guard,
    limit: guarded(limiter),
    records: createRecords(context),
    inTurn: guarded((name, work) => (db.shared ? db.transaction(() => db.lock(name).then(work)) : work())),
    activity: () => ({ ...context.tally, waits: services.waitRoom.parked(), streams: events.open() }),
    backlog: guarded(() => readBacklog(context)),
    audit: audit.record,
    publish: guarded((topic) => db.publish(topic)),
    subscribe: (topic, listener) => db.signals.subscribe(topic, listener),
    ping: guarded(() => db.ping()),
    endWaits: () => db.signals.close(),
    close,
  }
}
