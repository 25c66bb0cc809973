export {
  type Accounts,
  type AccountsApi,
  type AccountsOptions,
  checkAccounts,
  openAccounts,
} from './accounts.ts'
export type { Clients, Login } from './clients/clients.ts'
export type { Client, ClientPolicy } from './clients/document.ts'
export type { Check } from './connecting/logins.ts'
export type { Logger } from './context.ts'
