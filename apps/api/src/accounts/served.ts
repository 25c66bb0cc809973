import { type Accounts, type AccountsOptions, openAccounts } from '@openagentemail/accounts'
import { type Toolset, toolsetOf } from '@openagentemail/mcp'
import type { Caller } from '@openagentemail/policy'
import { accountOperations } from '@openagentemail/tool-schema'

export interface ServedAccounts extends Accounts {
  allTools(): Toolset
  /** Those that the caller's policy allows. */
  toolsetFor(caller: Caller): Toolset
}

export async function serveAccounts(options: AccountsOptions): Promise<ServedAccounts> {
  const accounts = await openAccounts(options)
  let tools: Toolset | undefined
  const allTools = (): Toolset => (tools ??= toolsetOf(accountOperations))
  return {
    ...accounts,
    allTools,
    toolsetFor(caller) {
      const allowed = new Set<unknown>(accounts.toolsFor(caller))
      return new Map([...allTools()].filter(([, { operation }]) => allowed.has(operation)))
    },
  }
}
