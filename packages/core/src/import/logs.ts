import type { AuditEntry } from '@openagentemail/policy'
import type * as v from 'valibot'
import { auditEvents } from '../audit/tables.ts'
import type { Context } from '../context.ts'
import type { StagedContent } from '../messages/contents.ts'
import { hashToken } from '../secrets/secrets.ts'
import { sends } from '../sending/tables.ts'
import type { Services } from '../services.ts'
import type { Folder } from './folder.ts'
import { auditLine, type OldSend, sendLine } from './formats.ts'
import { NO_OWNER, pastOwners } from './owners.ts'
import { insertAll, ROWS_PER_INSERT, record, recorded } from './records.ts'
import type { Tally } from './tally.ts'

const NO_TEXT = 'OpenAgentEmail 0.x sent this mail, and did not keep its text.'

interface Log<Schema extends v.GenericSchema> {
  kind: string
  file: 'send-log.jsonl' | 'audit.jsonl'
  line: Schema
  /** Gives how many were new. */
  write(entries: Array<v.InferOutput<Schema>>): Promise<number>
}

/** A log only grows, so it is known by its first entry, and read on from where the last import stopped. */
async function importLog<Schema extends v.GenericSchema>(
  { db }: Context,
  folder: Folder,
  log: Log<Schema>,
  tally: Tally,
): Promise<void> {
  const onTorn = (where: string): void => tally.leaveOut(where, 'The last line of the file is unfinished.')
  let name: string | undefined
  let [read, earlier, imported] = [0, 0, 0]
  const batch: Array<v.InferOutput<Schema>> = []
  for await (const entry of folder.lines(log.file, log.line, onTorn)) {
    if (!name) {
      name = `${log.file} ${hashToken(JSON.stringify(entry))}`
      earlier = (await recorded(db, 'log', [name])).get(name) ?? 0
    }
    if (++read > earlier) batch.push(entry)
    // Also while skipping, as PostgreSQL ends a transaction that stays silent.
    if (read % ROWS_PER_INSERT > 0) continue
    imported += await log.write(batch.splice(0))
    await record(db, 'log', [{ name, value: read }])
  }
  imported += await log.write(batch)
  if (name) await record(db, 'log', [{ name, value: read }])
  tally.count(log.kind, imported, Math.min(read, earlier))
}

export function importAuditLog(context: Context, folder: Folder, tally: Tally): Promise<void> {
  const write: Log<typeof auditLine>['write'] = (entries) =>
    insertAll(
      context.db,
      auditEvents,
      entries.map(({ ts, ...entry }) => ({ at: ts, event: entry.event, entry: entry as AuditEntry })),
    )
  return importLog(
    context,
    folder,
    { kind: 'Audit events', file: 'audit.jsonl', line: auditLine, write },
    tally,
  )
}

/** What every imported send has for its mail. Call it outside a transaction. */
export async function stageMissingText({ delivery, contents }: Services): Promise<StagedContent> {
  const mail = await delivery.prepare(Buffer.from(`Content-Type: text/plain\r\n\r\n${NO_TEXT}`))
  const body = { ...JSON.parse(Buffer.from(mail.body).toString()), unreadable: NO_TEXT }
  return contents.stage(mail.content.raw, Buffer.from(JSON.stringify(body)))
}

export async function importSendLog(
  context: Context,
  folder: Folder,
  contentId: string,
  tally: Tally,
): Promise<void> {
  async function write(entries: OldSend[]): Promise<number> {
    const senders = await pastOwners(
      context,
      entries.map(({ from }) => from),
    )
    const rows = entries.flatMap(({ result, error, ...send }) => {
      const identityId = senders.get(send.from)
      if (!identityId) {
        tally.leaveOut(send.id, NO_OWNER)
        return []
      }
      // In 0.x, `queued` meant that the mail server had taken it.
      const status = result === 'queued' ? ('sent' as const) : ('failed' as const)
      const recipients = send.to.map((address) => ({ address, status, response: error ?? undefined }))
      return { ...send, identityId, contentId, recipients, autoReply: false }
    })
    return insertAll(context.db, sends, rows)
  }
  await importLog(context, folder, { kind: 'Sends', file: 'send-log.jsonl', line: sendLine, write }, tally)
}
