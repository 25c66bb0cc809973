import { ApiError, type Operation, validate } from '@openagentemail/tool-schema'
import { type AuditEntry, auditEntry } from './audit.ts'
import type { Call, CallOptions, Handlers } from './call.ts'
import type { Caller } from './caller.ts'
import { type Limiter, requireWithinLimits } from './limits.ts'
import { authorisedMailbox, type Directory, requirePermission } from './permission.ts'

export interface Policy {
  /** Left out where there are no identities. */
  directory?: Directory
  limiter: Limiter
  audit(entry: AuditEntry): void
}

/** The one way into an operation, whatever the interface. */
export type Runner = (
  caller: Caller,
  operation: Operation,
  input: unknown,
  options: CallOptions,
) => Promise<unknown>

type UntypedHandler = (input: unknown, call: Call) => Promise<unknown>

const NO_IDENTITIES: Directory = { find: async () => undefined, isDelegated: async () => false }

function addressIn(value: unknown, field = 'address'): string | undefined {
  const address = (value as Record<string, unknown> | undefined)?.[field]
  return typeof address === 'string' ? address : undefined
}

export function createRunner<List extends readonly Operation[]>(
  handlers: Handlers<List>,
  policy: Policy,
): Runner {
  const { directory = NO_IDENTITIES } = policy
  const byName = new Map(Object.entries(handlers as unknown as Record<string, UntypedHandler>))

  return async (caller, operation, rawInput, options) => {
    const started = performance.now()
    let address: string | undefined
    const record = (error?: unknown): void => {
      const entry = auditEntry({
        caller,
        operation,
        options,
        address,
        error,
        durationMs: performance.now() - started,
      })
      if (entry) policy.audit(entry)
    }
    try {
      const handler = byName.get(operation.name)
      if (!handler) throw new ApiError('not_found', `This server does not offer ${operation.name}.`)
      await requireWithinLimits(policy.limiter, caller, operation, options.via)
      requirePermission(caller, operation, options.via)
      const input = validate(operation.input, rawInput)
      address = addressIn(input, operation.access.mailbox?.field)
      const mailbox = await authorisedMailbox(directory, caller, operation, input)
      const output = await handler(input, {
        caller,
        mailbox,
        via: options.via,
        signal: () => options.signal?.(),
        notes: options.notes ?? {},
        async confirmAccess() {
          if (!(await caller.stillValid())) throw new ApiError('unauthorized', 'The token was revoked.')
          await authorisedMailbox(directory, caller, operation, input)
        },
      })
      address ??= addressIn(output) ?? mailbox?.address
      record()
      return output
    } catch (error) {
      record(error)
      throw error
    }
  }
}
