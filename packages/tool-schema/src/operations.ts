import { accessOperations } from './access/operations.ts'
import { accountOperations } from './accounts/index.ts'
import { auditOperations } from './audit/operations.ts'
import { exportOperations } from './backup/operations.ts'
import { delegationOperations } from './delegations/operations.ts'
import { domainOperations } from './domains/operations.ts'
import { draftOperations } from './drafts/operations.ts'
import { identityOperations } from './identities/operations.ts'
import { importOperations } from './import/operations.ts'
import { messageOperations } from './messages/operations.ts'
import { notificationOperations } from './notifications/operations.ts'
import { overviewOperations } from './overview/operations.ts'
import { ruleOperations } from './rules/operations.ts'
import { sendingOperations } from './sending/operations.ts'
import { sessionOperations } from './session/operations.ts'
import { taskOperations } from './tasks/operations.ts'
import { webhookOperations } from './webhooks/operations.ts'

/** The operations on identities and their mail. */
export const agentOperations = [
  ...identityOperations,
  ...messageOperations,
  ...exportOperations,
  ...sendingOperations,
  ...draftOperations,
  ...ruleOperations,
  ...notificationOperations,
  ...taskOperations,
  ...webhookOperations,
  ...delegationOperations,
  ...domainOperations,
  ...accessOperations,
  ...overviewOperations,
  ...importOperations,
  ...auditOperations,
] as const

export const operations = [...agentOperations, ...accountOperations, ...sessionOperations] as const

export type AnyOperation = (typeof operations)[number]
export type OperationNamed<Name extends AnyOperation['name']> = Extract<AnyOperation, { name: Name }>
