import type { GuardedFetch } from '@openagentemail/net/fetch'
import type { AuditEntry, Mailbox } from '@openagentemail/policy'
import type { Database } from './database/database.ts'
import type { Resolve } from './dns.ts'
import type { Jobs } from './jobs/jobs.ts'
import type { Logger } from './log.ts'
import type { StoredMail } from './messages/delivery.ts'
import type { Tally } from './overview/figures.ts'
import type { Settings } from './settings.ts'

export interface ApprovalRequest {
  taskId: string
  from: string
  reviewer: Mailbox
  subject: string
  createdAt: Date
  expiresAt: Date
  digest: string
  action: { type: string; name: string; arguments: unknown }
}

type Hook<Subject> = Array<(subject: Subject) => Promise<void>>

/** How one feature joins another's transaction: what a hook writes commits with its cause, or not at all. */
export interface Hooks {
  mailStored: Hook<StoredMail[]>
  /** May run after the commit, so what it does must also be safe to catch up on later. */
  identityCreated: Hook<Mailbox>
  identityRemoved: Hook<Mailbox>
  tokenRotated: Hook<Mailbox>
  approvalRequested: Hook<ApprovalRequest>
}

export async function runHook<Subject>(hook: Hook<Subject>, subject: Subject): Promise<void> {
  await Promise.all(hook.map((listener) => listener(subject)))
}

/** What every feature is built from. */
export interface Context {
  db: Database
  settings: Settings
  /** The domains served, the default first. */
  domains: string[]
  /** Keys the stamps on mail. */
  signingSecret: string
  jobs: Jobs
  hooks: Hooks
  log: Logger
  tally: Tally
  /** For any URL that a caller gave. */
  guard: GuardedFetch
  resolve: Resolve
  audit(entry: AuditEntry): void
  now(): Date
}
