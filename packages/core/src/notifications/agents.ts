import type { Caller, Mailbox } from '@openagentemail/policy'
import { ApiError, domainOf } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import type { IdentityDirectory } from '../identities/directory.ts'

export const AGENT_PREFIX = 'agent:'

/** A bare localpart is looked for on the caller's own domain first, then on the others in order. */
export async function findAgent(
  { domains }: Context,
  directory: IdentityDirectory,
  caller: Caller,
  name: string,
): Promise<Mailbox | undefined> {
  if (name.includes('@')) return directory.recipient(name)
  const own = caller.kind === 'identity' ? [domainOf(caller.mailbox.address)] : []
  for (const domain of new Set([...own, ...domains])) {
    const found = await directory.recipient(`${name}@${domain}`)
    if (found) return found
  }
  return undefined
}

export function unknownAgent(): ApiError {
  return new ApiError('unknown_agent', 'No identity has this name. Give its localpart or its whole address.')
}
