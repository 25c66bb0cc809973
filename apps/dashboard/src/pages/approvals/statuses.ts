import type { DraftStatus, SendResult } from '@openagentemail/tool-schema'
import type { Tone } from '../../components/notice.tsx'
import { href } from '../../shell/router.ts'

interface Standing {
  tab: string
  tone: Tone
  says: string
  none: string
}

export const STATUSES: Record<Exclude<DraftStatus, 'discarded'>, Standing> = {
  held: { tab: 'Held', tone: 'warn', says: 'It waits for approval.', none: 'Nothing waits for approval' },
  scheduled: { tab: 'Scheduled', tone: 'accent', says: 'It is scheduled.', none: 'Nothing is scheduled' },
  draft: { tab: 'Drafts', tone: 'neutral', says: 'It is a draft.', none: 'No drafts' },
  rejected: { tab: 'Rejected', tone: 'neutral', says: 'It was rejected.', none: 'Nothing was rejected' },
  failed: { tab: 'Failed', tone: 'bad', says: 'It could not go out.', none: 'Nothing has failed' },
}

/** The page that shows a mail, now that it has been sent or kept. */
export function placeOf({ queued, status, id }: SendResult): string {
  return queued ? href('/ui/sent', { id }) : href('/ui/approvals', { status, id })
}
