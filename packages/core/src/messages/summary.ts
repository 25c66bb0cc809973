import type { MessageSummary } from '@openagentemail/tool-schema'

export type Listed = Omit<MessageSummary, 'labels'> & { position: string; labels: string[] | null }

// Plain SQL, because drizzle's mapping of 50 rows takes a third of a list's time.
export const SELECT_LISTED = `select position, id, "from", "to", subject, date, seen, snippet, has_otp as "hasOtp",
  source, thread_id as "threadId", labels from messages`

export function toSummary({ position: _, labels, ...summary }: Listed): MessageSummary {
  return labels ? { ...summary, labels } : summary
}
