import type { AuditEntry, Handlers } from '@openagentemail/policy'
import type { auditOperations } from '@openagentemail/tool-schema'
import { and, desc, eq, lt } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { decodeCursor, END, toPage } from '../database/cursor.ts'
import { auditEvents } from './tables.ts'

// Written in batches, so that an audited call waits for one fsync and not two.
const FLUSH_AFTER_MS = 100
const MAX_UNWRITTEN = 10_000
const MAX_PAGE = 1000
// A caller that hammers on past its limit must not fill the disk.
const REPEAT_LIMITED_AFTER_MS = 60_000

export interface AuditLog {
  record(entry: AuditEntry): void
  flush(): Promise<void>
  handlers: Handlers<typeof auditOperations>
}

export function createAuditLog({ db, log, now }: Pick<Context, 'db' | 'log' | 'now'>): AuditLog {
  let unwritten: Array<{ at: Date; entry: AuditEntry }> = []
  let limited = { since: 0, callers: new Set<string>() }
  let writing = Promise.resolve()
  let timer: NodeJS.Timeout | undefined

  async function write(): Promise<void> {
    const batch = unwritten
    unwritten = []
    if (batch.length === 0) return
    try {
      await db.query(
        `insert into audit_events (at, event, entry)
         select at, entry->>'event', entry from json_to_recordset($1) as batch (at timestamptz, entry json)`,
        [batch],
      )
    } catch (err) {
      unwritten = [...batch, ...unwritten].slice(-MAX_UNWRITTEN)
      log.error({ err }, 'Could not write the audit log. Its entries are kept for the next write.')
    }
  }

  function flush(): Promise<void> {
    clearTimeout(timer)
    timer = undefined
    writing = writing.then(write)
    return writing
  }

  function isRepeat({ outcome, actor, event }: AuditEntry, at: Date): boolean {
    if (outcome !== 'rate_limited') return false
    if (at.getTime() - limited.since > REPEAT_LIMITED_AFTER_MS)
      limited = { since: at.getTime(), callers: new Set() }
    const known = limited.callers.size
    return limited.callers.add(`${actor} ${event}`).size === known
  }

  return {
    flush,
    record(entry) {
      const at = now()
      if (isRepeat(entry, at)) return
      unwritten.push({ at, entry })
      timer ??= setTimeout(flush, FLUSH_AFTER_MS)
    },
    handlers: {
      async listAuditEvents({ limit, event, cursor }) {
        await flush()
        const size = Math.min(limit, MAX_PAGE)
        const before = lt(auditEvents.position, decodeCursor('audit', cursor, END))
        const rows = await db.orm
          .select()
          .from(auditEvents)
          .where(and(before, event ? eq(auditEvents.event, event) : undefined))
          .orderBy(desc(auditEvents.position))
          .limit(size + 1)
        const { page, nextCursor } = toPage('audit', rows, size)
        return { events: page.map(({ at, entry }) => ({ ts: at.toISOString(), ...entry })), nextCursor }
      },
    },
  }
}
