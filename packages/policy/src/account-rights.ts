import {
  ApiError,
  type Capability,
  canonicalEntry,
  type Operation,
  type Rules,
} from '@openagentemail/tool-schema'
import type { Caller, ClientRights } from './caller.ts'
import { isListed } from './rules.ts'

const readOnly = ['read', 'calendar-read'] as const
const readDraft = [...readOnly, 'draft'] as const
const organize = [...readDraft, 'organize'] as const
const fullNoDelete = [...organize, 'send', 'calendar-write', 'settings'] as const

export const presets = {
  'read-only': readOnly,
  'read-draft': readDraft,
  organize,
  'full-no-delete': fullNoDelete,
  full: [...fullNoDelete, 'destructive'],
} as const satisfies Record<string, readonly Capability[]>

export type Preset = keyof typeof presets
export const presetNames = Object.keys(presets) as Preset[]

export function refusedByPolicy(action: string): ApiError {
  return new ApiError(
    'forbidden: insufficient_scope',
    `Your token may not ${action}. Ask the owner to allow it.`,
  )
}

/** False for every operation that is not on connected accounts. */
export function mayUseAccountOperation(caller: Caller, { access, tool, name }: Operation): boolean {
  if (access.needs !== 'accounts') return false
  if (caller.kind !== 'account') return caller.kind === 'admin'
  const { capabilities, allowTools = [], denyTools = [] } = caller.rights
  const toolName = tool?.name ?? name
  if (denyTools.includes(toolName)) return false
  return capabilities.includes(access.capability) || allowTools.includes(toolName)
}

/** For an argument that asks more than its operation does. `allowTools` never grants this. */
export function requireCapability(caller: Caller, capability: Capability, action: string): void {
  if (caller.kind === 'admin') return
  if (caller.kind === 'account' && caller.rights.capabilities.includes(capability)) return
  throw refusedByPolicy(`${action}, which needs the ${capability} capability`)
}

/** Undefined for an admin, whom nothing limits. */
export function clientRightsOf(caller: Caller): ClientRights | undefined {
  return caller.kind === 'account' ? caller.rights : undefined
}

export function rulesBinding(rights: ClientRights | undefined): Rules[] {
  return rights?.rules ? [rights.rules] : []
}

/** Takes bare addresses, as they will go into the envelope. */
export function requireAllowedRecipients(
  rights: ClientRights | undefined,
  addresses: readonly string[],
): void {
  if (!rights?.recipients) return
  const allowed = rights.recipients.map(canonicalEntry)
  const refused = addresses.filter((address) => !isListed(allowed, address))
  if (refused.length > 0) throw refusedByPolicy(`send to ${refused.slice(0, 10).join(', ')}`)
}
