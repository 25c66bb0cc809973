import { accountAdminOperations } from './admin-operations.ts'
import { calendarOperations } from './calendar-operations.ts'
import { heldOperations } from './held-operations.ts'
import { organizingOperations } from './organizing-operations.ts'
import { profileOperations } from './profile-operations.ts'
import { readingOperations } from './reading-operations.ts'
import { writingOperations } from './writing-operations.ts'

export * from './calendar-operations.ts'
export type { HeldAccountMail, WholeHeldAccountMail } from './held-operations.ts'
export type { AccountMessage, AccountSummary, AccountView } from './shapes.ts'
export { accountId } from './shapes.ts'
export { accountAdminOperations }

export const accountMailOperations = [
  ...profileOperations,
  ...readingOperations,
  ...writingOperations,
  ...organizingOperations,
  ...heldOperations,
] as const

/** Everything that the accounts package runs. */
export const accountOperations = [
  ...accountMailOperations,
  ...calendarOperations,
  ...accountAdminOperations,
] as const

export type AccountOperation = (typeof accountOperations)[number]
export type AccountOperationNamed<Name extends AccountOperation['name']> = Extract<
  AccountOperation,
  { name: Name }
>
