import { createHash, randomBytes } from 'node:crypto'
import type { AccountCaller, ClientRights } from '@openagentemail/policy'
import { ApiError, type Rules, SetupError } from '@openagentemail/tool-schema'
import type * as v from 'valibot'
import { jsonFile } from '../config/json-file.ts'
import type { Context } from '../context.ts'
import { type Client, type ClientPolicy, clientsDocument, rightsOf, type WrittenClient } from './document.ts'

/** An OAuth access token that has been verified. */
export interface Login {
  clientId: string
  user?: string
  issuedAt?: Date
}

/** The first three throw `unavailable` while clients.json is invalid. The last five throw a SetupError. */
export interface Clients {
  /** For AUTH_TOKEN or a token from `add`. Undefined: unknown or revoked. */
  authenticate(token: string): AccountCaller | undefined
  forLogin(login: Login): AccountCaller | undefined
  /** What a client may do now. Undefined: it is shut out or no longer listed. */
  rightsNow(clientId: string): ClientRights | undefined
  /** The client on standard input, with STDIO_PRESET. */
  local(): AccountCaller
  list(): Client[]
  /** Gives the new token, of which only a hash is kept. */
  add(id: string, policy?: ClientPolicy): Promise<string>
  /** Replaces the rules that are given, and removes those given as undefined. */
  setRules(id: string, changes: Partial<Rules>): Promise<void>
  rotate(id: string): Promise<string>
  revoke(id: string): Promise<void>
}

const FULL: ClientPolicy = { preset: 'full' }

function hashOf(token: string): string {
  return `sha256:${createHash('sha256').update(token).digest('hex')}`
}

function newToken(): string {
  return `oac_${randomBytes(32).toString('base64url')}`
}

function callerOf(clientId: string, policy: ClientPolicy, again: () => unknown): AccountCaller {
  const rights = rightsOf(policy)
  return {
    kind: 'account',
    key: `account:${clientId}`,
    clientId,
    rights,
    stillValid: async () => Boolean(again()),
  }
}

function isActive({ status, notBefore }: Client, issuedAt: Date): boolean {
  return status === 'active' && !(notBefore && issuedAt < notBefore)
}

export function openClients({ settings, log, now }: Context): Clients {
  const file = jsonFile(settings.CLIENTS_FILE, clientsDocument)
  const legacyHash = settings.AUTH_TOKEN && hashOf(settings.AUTH_TOKEN)
  let problem: string | undefined

  /** Old rules might allow what the owner was trying to forbid, so a bad file shuts everyone out. */
  function rules(): v.InferOutput<typeof clientsDocument> | undefined {
    try {
      const content = file.read()
      problem = undefined
      return content
    } catch (error) {
      const { message } = error as Error
      if (message !== problem) log.error({}, message)
      problem = message
      throw new ApiError(
        'unavailable',
        'The client rules are invalid. The owner will find the cause in the log.',
      )
    }
  }

  function authenticate(token: string): AccountCaller | undefined {
    const hash = hashOf(token)
    const clients = rules()?.clients ?? []
    const isLegacy = hash === legacyHash
    const client =
      clients.find(({ match }) => match.tokenHash === hash) ??
      clients.find(({ id }) => isLegacy && id === 'legacy')
    if (client ? !isActive(client, now()) : !isLegacy) return undefined
    return callerOf(client?.id ?? 'legacy', client ?? FULL, () => authenticate(token))
  }

  function forLogin(login: Login): AccountCaller | undefined {
    const content = rules()
    const matches = (content?.clients ?? []).filter(({ match: { oauthClientId, oauthUser } }) => {
      const fits =
        (oauthClientId ?? login.clientId) === login.clientId && (oauthUser ?? login.user) === login.user
      return fits && (oauthClientId || oauthUser)
    })
    if (matches.some((client) => !isActive(client, login.issuedAt ?? new Date(0)))) return undefined
    const [client] = matches
    const policy = client ?? (content ? (content.defaultPolicy ?? {}) : FULL)
    return callerOf(client?.id ?? `oauth:${login.clientId}`, policy, () => forLogin(login))
  }

  function edit(
    id: string,
    change: (client: WrittenClient | undefined, all: WrittenClient[]) => void,
  ): Promise<void> {
    return file.edit({ version: 1, clients: [] }, ({ clients }) =>
      change(
        clients.find((client) => client.id === id),
        clients,
      ),
    )
  }

  const unknown = (id: string): SetupError => new SetupError(`${settings.CLIENTS_FILE} has no client ${id}.`)

  return {
    authenticate,
    forLogin,
    rightsNow(clientId) {
      const content = rules()
      const client = content?.clients.find(({ id }) => id === clientId)
      if (client) return client.status === 'active' ? rightsOf(client) : undefined
      if (clientId.startsWith('oauth:')) return rightsOf(content ? (content.defaultPolicy ?? {}) : FULL)
      return clientId === 'legacy' ? rightsOf(FULL) : undefined
    },
    local: () => callerOf('stdio', { preset: settings.STDIO_PRESET }, () => true),
    list: () => file.read()?.clients ?? [],
    async add(id, policy = {}) {
      const token = newToken()
      await edit(id, (client, all) => {
        if (client)
          throw new SetupError(`There is a client ${id} already. Rotate its token, or give another id.`)
        all.push({ id, match: { tokenHash: hashOf(token) }, ...policy, status: 'active' })
      })
      return token
    },
    async setRules(id, changes) {
      await edit(id, (client, all) => {
        if (client) client.rules = { ...client.rules, ...changes }
        else if (id === 'legacy') all.push({ id, ...FULL, rules: changes })
        else throw unknown(id)
      })
    },
    async rotate(id) {
      const token = newToken()
      await edit(id, (client) => {
        if (!client) throw unknown(id)
        if (id === 'legacy')
          throw new SetupError('The client legacy is AUTH_TOKEN. Change that setting instead.')
        const match = { ...client.match, tokenHash: hashOf(token) }
        Object.assign(client, { match, status: 'active', notBefore: now().toISOString() })
      })
      return token
    },
    async revoke(id) {
      await edit(id, (client, all) => {
        if (client) client.status = 'revoked'
        else if (id === 'legacy') all.push({ id, status: 'revoked' })
        else throw unknown(id)
      })
    },
  }
}
