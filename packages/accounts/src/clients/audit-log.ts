import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { outcomeOf, type Runner } from '@openagentemail/policy'
import { ApiError } from '@openagentemail/tool-schema'
import * as v from 'valibot'
import type { Context } from '../context.ts'

const ROTATE_BYTES = 5 * 1024 * 1024

const name = v.fallback(v.optional(v.pipe(v.string(), v.maxLength(200))), undefined)
/** The only arguments that are logged. None of them is mail content. */
const logged = v.object({
  account: name,
  mailbox: name,
  source_mailbox: name,
  uid: v.fallback(v.optional(v.number()), undefined),
  uids: v.fallback(v.optional(v.pipe(v.array(v.number()), v.maxLength(500))), undefined),
})

function append(path: string, line: string): void {
  const size = statSync(path, { throwIfNoEntry: false })?.size
  if (size === undefined) mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  else if (size >= ROTATE_BYTES) renameSync(path, `${path}.1`)
  appendFileSync(path, line, { mode: 0o600 })
}

/** Writes a line to AUDIT_LOG for every call, before its caller hears the result. */
export function audited(run: Runner, { settings: { AUDIT_LOG }, log, now }: Context): Runner {
  if (!AUDIT_LOG) return run
  return async (caller, operation, input, { notes = {}, ...options }) => {
    const started = performance.now()
    const record = (error?: unknown): void => {
      const { source_mailbox, mailbox = source_mailbox, ...named } = v.parse(v.fallback(logged, {}), input)
      const outcome = outcomeOf(error)
      const entry = {
        ts: now().toISOString(),
        tenantId: 'default',
        clientId: caller.kind === 'account' ? caller.clientId : caller.kind,
        tool: operation.tool?.name ?? operation.name,
        ...named,
        account: notes.account ?? named.account,
        mailbox,
        recipients: notes.recipients,
        result: outcome === 'rate_limited' ? 'denied' : outcome,
        reason: error instanceof ApiError ? error.code : undefined,
        durationMs: Math.round(performance.now() - started),
      }
      const line = `${JSON.stringify(entry)}\n`
      try {
        if (AUDIT_LOG === 'stdout') process.stdout.write(line)
        else append(AUDIT_LOG, line)
      } catch (err) {
        // The call has happened: an error now would invite a second send.
        log.error({ err }, 'AUDIT_LOG could not be written.')
      }
    }
    try {
      const output = await run(caller, operation, input, { ...options, notes })
      record()
      return output
    } catch (error) {
      record(error)
      throw error
    }
  }
}
