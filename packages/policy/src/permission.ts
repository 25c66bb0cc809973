import { ApiError, type MailboxRule, mailboxAddress, type Operation } from '@openagentemail/tool-schema'
import { mayUseAccountOperation, refusedByPolicy } from './account-rights.ts'
import { type Caller, hasScope, type IdentityCaller, type Mailbox } from './caller.ts'

export interface Directory {
  /** The newest identity with this address, even a removed one. */
  find(address: string): Promise<Mailbox | undefined>
  isDelegated(mailbox: Mailbox, grantee: Mailbox): Promise<boolean>
}

export function requirePermission(caller: Caller, operation: Operation, via: string): void {
  const { access, tier, tool, name } = operation
  if (caller.kind === 'admin') return
  if (caller.kind === 'account' || access.needs === 'accounts') {
    if (mayUseAccountOperation(caller, operation)) return
    throw refusedByPolicy(`use ${tool?.name ?? name}`)
  }
  if (caller.grant && (tier === 'critical' || access.refuseOAuth)) {
    const message = 'An OAuth connection may not do this. Ask the owner, or use the identity’s own token.'
    if (via !== 'mcp' || tier !== 'critical') {
      throw new ApiError(access.refuseOAuth ?? 'forbidden: admin key required', message)
    }
    throw new ApiError('forbidden_tier', message, { tool: tool?.name ?? name, tier })
  }
  const { needs } = access
  if (needs === 'any' || (needs !== 'admin' && hasScope(caller, needs))) return
  const wanted = needs === 'admin' ? 'an admin key' : `an admin key or the ${needs} scope`
  throw new ApiError(
    caller.scopes ? 'forbidden: insufficient_scope' : 'forbidden: admin key required',
    `This needs ${wanted}. Your token is for ${caller.mailbox.address}: use that address, or ask the owner.`,
  )
}

/** Says the same whether or not the other address exists. */
export function notYours(caller: IdentityCaller): ApiError {
  return new ApiError(
    'forbidden: token is scoped to another address',
    `Your token is for ${caller.mailbox.address}. Use that address, or one that you created.`,
  )
}

async function reaches(
  directory: Directory,
  own: Mailbox,
  other: Mailbox,
  { reach }: MailboxRule,
): Promise<boolean> {
  if (other.removed || reach === 'own') return false
  if (other.parentId === own.id) return true
  return reach === 'delegated' && directory.isDelegated(other, own)
}

/** The mailbox that a call acts on, or undefined when an admin names none. */
export async function authorisedMailbox(
  directory: Directory,
  caller: Caller,
  { access: { mailbox: rule }, tier }: Operation,
  input: Record<string, unknown>,
): Promise<Mailbox | undefined> {
  if (!rule) return undefined
  const named = input[rule.field]
  if (typeof named !== 'string') return caller.kind === 'identity' ? caller.mailbox : undefined
  const address = mailboxAddress(named)
  if (caller.kind === 'identity' && address === caller.mailbox.address) return caller.mailbox

  const mailbox = await directory.find(address)
  if (caller.kind === 'identity') {
    if (mailbox && (await reaches(directory, caller.mailbox, mailbox, rule))) return mailbox
    throw notYours(caller)
  }
  if (mailbox && (!mailbox.removed || tier === 'read')) return mailbox
  throw new ApiError(rule.unknown ?? 'not_found', `No identity has the address ${address}. Create it first.`)
}
