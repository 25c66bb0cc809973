import { baseSubject } from '@openagentemail/mime'
import type { Row } from './summaries.ts'

export function byDate(a: Row, b: Row): number {
  return (a.summary.date ?? '').localeCompare(b.summary.date ?? '') || a.summary.uid - b.summary.uid
}

/**
 * Conversations, each oldest first. Headers link messages. Where a message has none, its subject and a shared
 * participant do: not `own`, who takes part in all mail.
 */
export function groupThreads(rows: Row[], own: string): Row[][] {
  const topicsOf = ({ summary, participants }: Row): string[] => {
    const subject = baseSubject(summary.subject ?? '').toLowerCase()
    return subject
      ? participants.filter((address) => address !== own).map((address) => `${address} ${subject}`)
      : []
  }
  const isUnlinkedReply = ({ summary, ancestors }: Row): boolean =>
    ancestors.length === 0 && baseSubject(summary.subject ?? '') !== (summary.subject ?? '')
  const loose = new Set(rows.filter(isUnlinkedReply).flatMap(topicsOf))

  const threadOf = new Map(rows.map((row) => [row, [row]]))
  const firstWith = new Map<string, Row>()
  for (const row of rows) {
    const topics = topicsOf(row).filter((topic) => row.ancestors.length === 0 || loose.has(topic))
    for (const key of [row.summary.messageId ?? [], row.ancestors, topics].flat()) {
      const first = firstWith.get(key) ?? row
      firstWith.set(key, first)
      const [joined = [], joining = []] = [threadOf.get(first), threadOf.get(row)]
      if (joined === joining) continue
      joined.push(...joining)
      for (const member of joining) threadOf.set(member, joined)
    }
  }
  return [...new Set(threadOf.values())].map((thread) => thread.sort(byDate))
}
