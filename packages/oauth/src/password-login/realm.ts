import { memoryRecords, type Records } from '@openagentemail/policy'
import type { Context } from 'hono'
import { redirectKind } from '../protocol/redirect-uri.ts'
import { type Codes, createCodes } from './codes.ts'
import { type Attempt, createLockout } from './lockout.ts'
import { createSigner, type Signer } from './signer.ts'
import { openStateFile, type StateFile } from './state-file.ts'
import { openUsers, type UserOptions, type Users } from './users.ts'

export const DEFAULT_REDIRECT_URIS: readonly string[] = [
  'https://claude.ai/api/mcp/auth_callback',
  'https://claude.com/api/mcp/auth_callback',
  'https://chatgpt.com/connector_platform_oauth_redirect',
]

export interface PasswordLoginOptions extends UserOptions {
  /** 32 or more hex digits. */
  tokenSecret: string
  /** The shim's `state.json`. Its folder must be writable. */
  stateFile: string
  allowedRedirectUris?: readonly string[]
  /** Whom the lockout counts against. Behind a proxy, the address that the proxy vouches for. */
  clientIp(c: Context): string
  /** For replicas: where codes and failed attempts are kept. By default in memory. */
  records?: Records
  /** For replicas that share the state file: runs a change to it on one of them at a time. */
  inTurn?(change: () => Promise<void>): Promise<void>
}

export interface LoginRealm {
  state: StateFile
  signer: Signer
  users: Users
  codes: Codes
  /** The shim had one user, so a token that names none is theirs. */
  defaultUser: string | null
  allowedRedirectUris: readonly string[]
  attempt(c: Context): Promise<Attempt>
  now(): number
}

export function openLoginRealm(options: PasswordLoginOptions, now: () => number): LoginRealm {
  const { allowedRedirectUris = DEFAULT_REDIRECT_URIS, records = memoryRecords() } = options
  const refused = allowedRedirectUris.find((uri) => redirectKind(uri) === 'refused')
  if (refused !== undefined) {
    throw new Error(`The redirect URI "${refused}" is not https, http on loopback or an app's own scheme.`)
  }
  const lockout = createLockout(now, records)
  return {
    signer: createSigner(options.tokenSecret, now),
    state: openStateFile(options.stateFile, options.inTurn),
    users: openUsers(options),
    codes: createCodes(now, records),
    defaultUser: options.user?.name ?? null,
    allowedRedirectUris,
    attempt: (c) => lockout(options.clientIp(c)),
    now,
  }
}
