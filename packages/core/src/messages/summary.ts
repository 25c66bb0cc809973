import type { MessageSummary } from '@openagentemail/tool-schema'
import { sql } from 'drizzle-orm'
import { messages } from './tables.ts'

export type Listed = Omit<MessageSummary, 'labels'> & { position: number; labels: string[] | null }

export const LISTED_COLUMNS = {
  position: messages.position,
  id: sql<string>`${messages.id}`,
  from: messages.from,
  to: messages.to,
  subject: messages.subject,
  date: messages.date,
  seen: messages.seen,
  snippet: messages.snippet,
  hasOtp: messages.hasOtp,
  source: messages.source,
  threadId: messages.threadId,
  labels: messages.labels,
}

export function toSummary({ position: _, labels, ...summary }: Listed): MessageSummary {
  return labels ? { ...summary, labels } : summary
}
