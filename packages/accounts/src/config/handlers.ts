import { ApiError } from '@openagentemail/tool-schema'
import type { HandlersFor } from '../context.ts'
import { viewOf } from './account.ts'
import { type AccountStore, NO_ACCOUNTS } from './store.ts'

export function profileHandlers(store: AccountStore): HandlersFor<'listAccounts' | 'updateAccountSettings'> {
  return {
    async listAccounts(_, { caller }) {
      const accounts = store.visibleTo(caller).map(viewOf)
      return { count: accounts.length, accounts, ...(accounts.length === 0 && { note: NO_ACCOUNTS }) }
    },
    async updateAccountSettings({ account, ...changes }, { caller }) {
      const { id } = store.choose(account, caller)
      if (changes.from_name === undefined && changes.signature === undefined) {
        throw new ApiError('invalid_request', 'Give from_name, signature or both.')
      }
      await store.setProfile(id, changes)
      return { success: true, account: viewOf(store.choose(id, caller)) }
    },
  }
}
