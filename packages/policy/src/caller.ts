import { type Capability, ordinaryScopes, type Rules, type Scope } from '@openagentemail/tool-schema'

export interface Mailbox {
  /** Never reused, so a re-created address inherits nothing. */
  id: number
  address: string
  parentId: number | null
  /** Deleted or expired: only an admin may still read its mail. */
  removed: boolean
}

interface Credential {
  /** Names the caller to rate limits and waits. It outlasts a token's rotation, and is no secret. */
  key: string
  /** Whether the credential still holds. A long call asks before it hands anything over. */
  stillValid(): Promise<boolean>
}

export interface AdminCaller extends Credential {
  kind: 'admin'
}

export interface IdentityCaller extends Credential {
  kind: 'identity'
  mailbox: Mailbox
  /** null: the ordinary scopes. */
  scopes: string[] | null
  /** Set when the token came from OAuth. */
  grant?: { id: string; clientId: string }
}

export interface ClientRights {
  capabilities: readonly Capability[]
  /** Tools granted beyond the capabilities. */
  allowTools?: readonly string[]
  denyTools?: readonly string[]
  /** Account ids. Left out: all. */
  accounts?: readonly string[]
  /** Addresses, and domains as `@example.com`. Left out: anyone. */
  recipients?: readonly string[]
  sendsPerHour?: number
  rules?: Rules
}

/** A client of the connected accounts. */
export interface AccountCaller extends Credential {
  kind: 'account'
  clientId: string
  rights: ClientRights
}

export type Caller = AdminCaller | IdentityCaller | AccountCaller

/** How records name a caller: an identity by its address, any other by its kind. */
export function callerName(caller: Caller): string {
  return caller.kind === 'identity' ? caller.mailbox.address : caller.kind
}

export function hasScope(caller: IdentityCaller, scope: Scope): boolean {
  return (caller.scopes ?? ordinaryScopes).includes(scope)
}
