import type * as v from 'valibot'
import type { ErrorCode } from './errors.ts'
import type { Scope } from './identities/scopes.ts'

export type InputSchema =
  | v.ObjectSchema<v.ObjectEntries, v.ErrorMessage<v.ObjectIssue> | undefined>
  | v.StrictObjectSchema<v.ObjectEntries, v.ErrorMessage<v.StrictObjectIssue> | undefined>

export interface Route {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'
  /** `:name` takes that input field. The rest is the query for GET and DELETE, else the JSON body. */
  path: string
  status?: 201 | 204
  /** Input fields that travel as request headers. */
  headers?: Readonly<Record<string, string>>
}

/** How far beyond its own mailbox a token may go. Each step includes those before it. */
export type Reach = 'own' | 'children' | 'delegated'

export interface MailboxRule {
  /** The input field that names the mailbox. Left out, it means the caller's own. */
  field: string
  reach: Reach
  /** What an admin is told when no identity has the address. By default `not_found`. */
  unknown?: ErrorCode
}

export interface AgentAccess {
  /** The scope that an identity needs. An admin key passes every rule. */
  needs: Scope | 'admin' | 'any'
  mailbox?: MailboxRule
  /** Refuses OAuth tokens with this error. The critical tier refuses them even without it. */
  refuseOAuth?: ErrorCode
}

/** What a client of the connected accounts may be allowed. */
export type Capability =
  'read' | 'calendar-read' | 'draft' | 'organize' | 'send' | 'calendar-write' | 'settings' | 'destructive'

/** For an account client with the capability, or an admin key. Never for an identity. */
export interface AccountAccess {
  needs: 'accounts'
  capability: Capability
  mailbox?: undefined
  refuseOAuth?: undefined
}

export type Access = AgentAccess | AccountAccess

/** What a call can do, from harmless to handing out credentials. All but `read` are audited. */
export type Tier = 'read' | 'minimal' | 'contained' | 'critical'

export interface Tool {
  name: string
  title: string
  /** Arguments that differ from the operation's input, or that only the tool has. */
  arguments?: v.ObjectEntries
  /** Input fields that the tool does not offer. */
  omit?: readonly string[]
  /** Result fields that only the tool has. */
  results?: v.ObjectEntries
  /** The result holds text that strangers wrote. */
  untrusted?: true
  /** Where it differs from the tier's default: only reads are idempotent. */
  idempotent?: boolean
  destructive?: true
}

/** Everything that routing, validation, authorisation, the tools, the client and the docs need. */
export interface Operation<Input extends InputSchema = InputSchema> {
  name: string
  /** Shown to models: say what it does, and what to do next. */
  description: string
  route: Route
  input: Input
  output: v.GenericSchema
  /** A valid input, acting on `qa@agents.test`. The docs show it, and the isolation test replays it. */
  example: Record<string, unknown>
  access: Access
  tier: Tier
  /** A rate limit of its own, on top of the interface's. */
  limit?: string
  tool?: Tool
}

export function defineOperation<const Declared extends Operation>(
  operation: Declared & { example: v.InferInput<Declared['input']> },
): Declared {
  return operation
}

/** What a caller passes. */
export type InputOf<Op extends Operation> = v.InferInput<Op['input']>
/** What a handler gets: validated, with defaults filled in. */
export type ParsedInputOf<Op extends Operation> = v.InferOutput<Op['input']>
export type OutputOf<Op extends Operation> = v.InferOutput<Op['output']>

export function pathFields({ path }: Route): string[] {
  return path.split('/').flatMap((segment) => (segment.startsWith(':') ? [segment.slice(1)] : []))
}

export function hasBody({ method }: Route): boolean {
  return method !== 'GET' && method !== 'DELETE'
}
