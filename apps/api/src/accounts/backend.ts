import { EventEmitter } from 'node:events'
import { accountOperations, isAccountTool, type Operation } from '@openagentemail/tool-schema'
import type { Backend } from '../backend.ts'
import type { ServedAccounts } from './served.ts'

const MAX_BODY_BYTES = 5 * 2 ** 20

/** With no admin key and no database: one process, and no rate limit. */
export function accountsOnlyBackend(accounts: ServedAccounts): Backend {
  const topics = new EventEmitter().setMaxListeners(0)
  return {
    operations: accountOperations.filter(isAccountTool),
    domains: [],
    maxBodyBytes: MAX_BODY_BYTES,
    authenticate: async () => undefined,
    toolsFor: accounts.toolsetFor,
    run: accounts.run,
    limit: async () => {},
    publish: async (topic) => void topics.emit(topic),
    subscribe(topic, listener) {
      topics.on(topic, listener)
      return () => topics.off(topic, listener)
    },
  }
}

export function withAccounts(agents: Backend, accounts: ServedAccounts): Backend {
  const onAccounts = new Set<Operation>(accountOperations)
  return {
    ...agents,
    operations: [...agents.operations, ...accountOperations],
    toolsFor(caller) {
      if (caller.kind === 'account') return accounts.toolsetFor(caller)
      const tools = agents.toolsFor(caller)
      if (caller.kind === 'identity' || accounts.list().length === 0) return tools
      return new Map([...tools, ...accounts.allTools()])
    },
    run: (caller, operation, input, options) =>
      (onAccounts.has(operation) ? accounts : agents).run(caller, operation, input, options),
  }
}
