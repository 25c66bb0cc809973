import { createHash } from 'node:crypto'
import { type Caller, refusedByPolicy } from '@openagentemail/policy'
import { ApiError } from '@openagentemail/tool-schema'
import * as v from 'valibot'
import type { Context } from '../context.ts'
import { type Account, accountsDocument, type OAuthGrant } from './account.ts'
import { type JsonFile, jsonFile } from './json-file.ts'

const addedDocument = v.object({
  ...accountsDocument.entries,
  /** By the hash of the configured token, so that configuring a new one takes effect. */
  refreshTokens: v.optional(v.record(v.string(), v.string())),
})

const profile = v.object({ from_name: v.optional(v.string()), signature: v.optional(v.string()) })
type Profile = v.InferOutput<typeof profile>
const profilesDocument = v.object({
  version: v.literal(1),
  // Not v.record, which drops keys such as `constructor`, and that is a valid id.
  accounts: v.pipe(
    v.custom<Record<string, Profile>>((value) => value instanceof Object, 'must be an object'),
    v.transform((byId) => new Map(Object.entries(byId))),
    v.map(v.string(), profile),
  ),
})

export interface AccountStore {
  /** As the files are now. */
  all(): Account[]
  visibleTo(caller: Caller): Account[]
  /** The named account or, for no name, the caller's default. */
  choose(id: string | undefined, caller: Caller): Account
  requireFree(id: string): void
  add(account: Account): Promise<void>
  remove(id: string): Promise<void>
  setProfile(id: string, changes: Profile): Promise<void>
  refreshToken(grant: OAuthGrant): string
  saveRefreshToken(grant: OAuthGrant, token: string): Promise<void>
}

export const NO_ACCOUNTS = 'No mail account is connected. Ask the owner to run "openagentemail accounts add".'

function tokenKey({ refreshToken }: OAuthGrant): string {
  return createHash('sha256').update(refreshToken).digest('hex')
}

/** Throws now for a bad file. Later, a bad file is logged once and its last good content stays. */
function lastGood<Schema extends v.GenericSchema>(
  file: JsonFile<Schema>,
  { log }: Context,
): JsonFile<Schema>['read'] {
  let content = file.read()
  let problem: string | undefined
  return () => {
    try {
      content = file.read()
      problem = undefined
    } catch (error) {
      const { message } = error as Error
      if (message !== problem) log.error({}, `${message} Its previous content stays in use.`)
      problem = message
    }
    return content
  }
}

export function openStore(context: Context): AccountStore {
  const { ACCOUNTS_FILE, ADDED_ACCOUNTS_FILE, ACCOUNT_SETTINGS_FILE } = context.settings
  const addedFile = jsonFile(ADDED_ACCOUNTS_FILE, addedDocument)
  const profilesFile = jsonFile(ACCOUNT_SETTINGS_FILE, profilesDocument)
  const configured = lastGood(jsonFile(ACCOUNTS_FILE, accountsDocument), context)
  const added = lastGood(addedFile, context)
  const profiles = lastGood(profilesFile, context)
  const unsavedTokens = new Map<string, string>()
  const editAdded = (change: (written: v.InferInput<typeof addedDocument>) => void): Promise<void> =>
    addedFile.edit({ version: 1, accounts: [] }, change)

  function all(): Account[] {
    const written = configured()?.accounts ?? []
    const further = (added()?.accounts ?? []).filter(({ id }) => !written.some((other) => other.id === id))
    const byId = profiles()?.accounts
    return [...written, ...further.map((account) => ({ ...account, added: true }))].map((account) => {
      const { from_name = account.mail.defaultFromName, signature = account.mail.signature } =
        byId?.get(account.id) ?? {}
      return { ...account, mail: { ...account.mail, defaultFromName: from_name, signature } }
    })
  }

  const allows = (caller: Caller, id: string): boolean =>
    caller.kind !== 'account' || (caller.rights.accounts?.includes(id) ?? true)
  const visibleTo = (caller: Caller): Account[] => all().filter(({ id }) => allows(caller, id))

  function choose(id: string | undefined, caller: Caller): Account {
    if (id && !allows(caller, id)) throw refusedByPolicy(`use the account ${JSON.stringify(id)}`)
    const visible = visibleTo(caller)
    const chosen = id
      ? visible.find((account) => account.id === id)
      : (visible.find((account) => account.default) ?? visible[0])
    if (chosen) return chosen
    const ids = visible.map((account) => account.id).join(', ')
    throw new ApiError(
      'unknown_account',
      ids ? `There is no account ${JSON.stringify(id)}. Use one of: ${ids}.` : NO_ACCOUNTS,
    )
  }

  function requireFree(id: string): void {
    if (all().some((account) => account.id === id)) {
      throw new ApiError(
        'account_conflict',
        `An account has the id ${id}. Remove it first, or give another id.`,
      )
    }
  }

  return {
    all,
    visibleTo,
    choose,
    requireFree,
    add: (account) =>
      editAdded((written) => {
        requireFree(account.id)
        written.accounts.push(account)
      }),
    async remove(id) {
      const account = all().find((other) => other.id === id)
      if (!account) throw new ApiError('unknown_account', `There is no account ${id}.`)
      if (!account.added)
        throw new ApiError('account_conflict', `${id} is written in ${ACCOUNTS_FILE}. Remove it there.`)
      await editAdded((written) => {
        written.accounts = written.accounts.filter((other) => other.id !== id)
        if (account.oauth) delete written.refreshTokens?.[tokenKey(account.oauth)]
      })
      if (profiles()?.accounts.has(id))
        await profilesFile.edit({ version: 1, accounts: {} }, (written) => delete written.accounts[id])
    },
    async setProfile(id, changes) {
      await profilesFile.edit({ version: 1, accounts: {} }, ({ accounts }) => {
        const { from_name = accounts[id]?.from_name, signature = accounts[id]?.signature } = changes
        accounts[id] = { ...accounts[id], from_name, signature }
      })
    },
    refreshToken: (grant) =>
      unsavedTokens.get(tokenKey(grant)) ?? added()?.refreshTokens?.[tokenKey(grant)] ?? grant.refreshToken,
    async saveRefreshToken(grant, token) {
      const key = tokenKey(grant)
      try {
        await editAdded((written) => {
          written.refreshTokens = { ...written.refreshTokens, [key]: token }
        })
        unsavedTokens.delete(key)
      } catch (error) {
        unsavedTokens.set(key, token)
        context.log.warn({}, `A new refresh token is kept only until a restart. ${(error as Error).message}`)
      }
    },
  }
}
