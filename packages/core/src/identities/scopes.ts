import { ApiError, allScopes, ordinaryScopes } from '@openagentemail/tool-schema'

export function knownScopes(scopes: string[]): string[] {
  const unknown = scopes.find((scope) => !(allScopes as string[]).includes(scope))
  if (unknown === undefined) return [...new Set(scopes)]
  throw new ApiError(
    'unsupported_scope',
    `There is no scope "${unknown}". The scopes are ${allScopes.join(', ')}.`,
  )
}

/** What a child may be given: its parent's scopes, less those that would let it have children of its own. */
export function inheritableScopes(parentScopes: string[] | null): string[] {
  return ordinaryScopes.filter((scope) => parentScopes?.includes(scope) ?? true)
}

export function childScopes(parentScopes: string[] | null, wanted: string[] | undefined): string[] {
  const allowed = inheritableScopes(parentScopes)
  const scopes = wanted ? knownScopes(wanted) : allowed.filter((scope) => scope === 'read:messages')
  if (scopes.every((scope) => allowed.includes(scope))) return scopes
  throw new ApiError(
    'forbidden: scope exceeds parent permissions',
    `A child can have only these scopes: ${allowed.join(', ') || 'none'}.`,
  )
}

export function requireMayNotify(scopes: string[] | null): void {
  if (scopes?.includes('notifications') ?? true) return
  throw new ApiError(
    'invalid_request',
    'canNotifyUser needs an identity with no scopes, or with notifications.',
  )
}
