import * as v from 'valibot'
import { address, described, text } from '../fields.ts'

export const EXAMPLE_ID = '7c1d0b52-6f0e-4a39-9d57-2b8e41c6a0f3'

export const id = described(text(1, 64), 'The task’s id.')

export const from = v.optional(
  described(address, 'Who acts. An admin key must give it; a token acts as itself.'),
)

export const leaseToken = described(text(1, 512), 'The token that task_claim gave you.')

export const writing = {
  needs: 'tasks',
  mailbox: { field: 'from', reach: 'own', unknown: 'forbidden: task participants must be known identities' },
} as const
