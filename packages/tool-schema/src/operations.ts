import { auditOperations } from './audit/operations.ts'
import { identityOperations } from './identities/operations.ts'
import { messageOperations } from './messages/operations.ts'
import { sendingOperations } from './sending/operations.ts'
import { sessionOperations } from './session/operations.ts'

/** The operations on identities and their mail. */
export const agentOperations = [
  ...identityOperations,
  ...messageOperations,
  ...sendingOperations,
  ...auditOperations,
] as const

export const operations = [...agentOperations, ...sessionOperations] as const

export type AnyOperation = (typeof operations)[number]
export type OperationNamed<Name extends AnyOperation['name']> = Extract<AnyOperation, { name: Name }>
