import * as v from 'valibot'
import { inbox, reading } from '../messages/fields.ts'
import { defineOperation } from '../operation.ts'

/** A download too large to hold in memory. If it cannot be finished, reading it fails. */
export const streamedFile = v.object({
  filename: v.string(),
  contentType: v.string(),
  content: v.any() as v.GenericSchema<ReadableStream<Uint8Array>>,
})
export type StreamedFile = v.InferOutput<typeof streamedFile>

const exportInbox = defineOperation({
  name: 'exportInbox',
  description: 'Download all the mail that an inbox has received, oldest first, as one mbox file (mboxrd).',
  route: { method: 'GET', path: '/v1/identities/:address/mbox' },
  input: v.strictObject({ address: inbox }),
  output: streamedFile,
  example: { address: 'qa@agents.test' },
  access: reading,
  tier: 'read',
})

export const exportOperations = [exportInbox] as const

/** Served apart from the others, as it holds the admin key and a dashboard session must not get that. */
export const createBackup = defineOperation({
  name: 'createBackup',
  description: 'Download everything that the server stores, secrets included, as one archive.',
  route: { method: 'POST', path: '/v1/backup' },
  input: v.strictObject({}),
  output: streamedFile,
  example: {},
  access: { needs: 'admin' },
  tier: 'critical',
})
