import { withQuote } from '@openagentemail/mime'
import type { Draft, DraftStatus, SendResult, WholeDraft } from '@openagentemail/tool-schema'
import type { DraftRow } from './tables.ts'

type Standing = Pick<DraftRow, 'id' | 'messageId' | 'status' | 'revision' | 'reason'>

const NOTICES: Record<DraftStatus, string> = {
  draft: 'It is saved as a draft. Send it with mail_update_draft and the action send.',
  scheduled: 'It is scheduled, and the server will send it. Do not send it again.',
  held: 'It is held for the owner’s approval. Do not send it again. For the outcome, call mail_list_sent with this id and waitSec.',
  rejected: 'The owner rejected it. Do not send it again unchanged.',
  failed: 'It could not go out. Put it right and send it with mail_update_draft.',
  discarded: 'It was discarded.',
}

function noticeOf({ status, reason }: Standing): string {
  return `This mail has NOT been sent. ${NOTICES[status]}${reason ? ` Reason: ${reason}` : ''}`
}

export function toResult(row: Standing): SendResult {
  const { id, messageId, status, revision } = row
  return { queued: false, messageId, id, status, revision, notice: noticeOf(row) }
}

export function toDraft(row: Omit<DraftRow, 'writing'>): Draft {
  const { from, to, cc, bcc, replyTo, subject } = row.heading
  return {
    id: row.id,
    status: row.status,
    notice: noticeOf(row),
    revision: row.revision,
    from,
    to,
    cc,
    bcc,
    replyTo,
    subject,
    messageId: row.messageId,
    attachments: row.files.map(({ filename, contentType, size }, index) => ({
      index,
      filename,
      contentType,
      size,
    })),
    sendAt: row.sendAt?.toISOString(),
    reason: row.reason ?? undefined,
    updatedAt: row.updatedAt.toISOString(),
  }
}

export function toWholeDraft(row: DraftRow): WholeDraft {
  const { writing } = row
  const { fromName, inReplyTo, references, autoReply } = row.heading
  return {
    ...toDraft(row),
    ...withQuote(writing, writing.quote),
    writtenText: writing.text,
    writtenHtml: writing.html,
    fromName,
    inReplyTo,
    references,
    autoReply,
  }
}
