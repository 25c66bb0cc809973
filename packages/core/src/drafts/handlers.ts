import type { Call, Handlers } from '@openagentemail/policy'
import {
  ApiError,
  type draftOperations,
  type OperationNamed,
  type ParsedInputOf,
} from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import { requireSenderOrParent } from '../sending/history.ts'
import { requireMayRead } from '../sending/originals.ts'
import type { Services } from '../services.ts'
import { sendTimeOf } from './course.ts'
import type { Drafts } from './drafts.ts'
import { type Change, type DraftStore, draftChanged } from './store.ts'
import type { DraftRow } from './tables.ts'
import { toWholeDraft } from './view.ts'

type Edit = ParsedInputOf<OperationNamed<'updateDraft'>>

const DISCARDED: Change = {
  status: 'discarded',
  reason: null,
  writing: { text: '' },
  files: [],
  contentId: null,
}

function noSuchFile({ files }: DraftRow): ApiError {
  return new ApiError('not_found', `This mail has ${files.length} attachments, numbered from 0.`)
}

function closed({ status }: DraftRow, action: string): ApiError {
  return new ApiError('draft_closed', `This mail’s status is ${status}, so it cannot be ${action}.`)
}

function changeOf(row: DraftRow, edit: Edit, now: Date): Change {
  const { heading, writing } = row
  const {
    to = heading.to,
    cc = heading.cc,
    bcc = heading.bcc,
    subject = heading.subject,
    replyTo = heading.replyTo,
  } = edit
  const { text = writing.text, removeAttachments: removed = [] } = edit
  if (removed.some((index) => index >= row.files.length)) throw noSuchFile(row)
  // Most readers are shown the HTML, which would go on saying what the new text has corrected.
  const html = edit.html ?? (text === writing.text ? writing.html : undefined)
  return {
    heading: { ...heading, to, cc, bcc, subject, replyTo: replyTo ?? undefined },
    writing: { ...writing, text, html: html || undefined },
    files: row.files.filter((_, index) => !removed.includes(index)),
    sendAt: edit.sendAt === undefined ? row.sendAt : sendTimeOf(edit.sendAt, now),
  }
}

export function draftHandlers(
  { now }: Context,
  { directory }: Services,
  store: DraftStore,
  drafts: Drafts,
): Handlers<typeof draftOperations> {
  async function open(id: string, call: Call, revision?: number): Promise<DraftRow> {
    const row = await store.find(id)
    if (!row) {
      throw new ApiError(
        'not_found',
        'No unsent mail has this id. If it has been sent, mail_list_sent (GET /v1/send/history) has it.',
      )
    }
    await requireSenderOrParent(directory, call.caller, row.identityId)
    if (row.heading.carries) requireMayRead(call)
    if (revision !== undefined && revision !== row.revision) throw draftChanged()
    return row
  }

  return {
    listDrafts: (page, { mailbox }) => store.list(mailbox, page),
    getDraft: async ({ id }, call) => toWholeDraft(await open(id, call)),

    async downloadDraftAttachment({ id, index }, call) {
      const row = await open(id, call)
      const file = (await store.attachments(row))[index]
      if (!file) throw noSuchFile(row)
      return { ...file, contentType: file.contentType ?? 'application/octet-stream' }
    },

    async updateDraft(edit, call) {
      const { caller } = call
      const { id, revision, action } = edit
      const row = await open(id, call, revision)
      if (row.status === 'discarded') throw closed(row, 'changed')
      if (action === 'discard') return drafts.change(row, DISCARDED)
      // Or the owner could go on to approve a change that the agent slipped in before theirs.
      if (caller.kind === 'admin' && row.status === 'held' && revision === undefined) {
        throw new ApiError('invalid_request', 'revision: is required to edit a held mail.')
      }
      const change = {
        ...changeOf(row, edit, now()),
        authorId: caller.kind === 'identity' ? caller.mailbox.id : row.authorId,
      }
      if (action === 'send' || (!action && row.status === 'scheduled'))
        return drafts.send(row, { ...change, approved: false })
      return drafts.edit(row, { ...change, status: !action && row.status === 'held' ? 'held' : 'draft' })
    },

    async approveDraft({ id, revision }, call) {
      const row = await open(id, call, revision)
      if (row.status !== 'held') throw closed(row, 'approved')
      return drafts.send(row, { approved: true })
    },

    async rejectDraft({ id, reason }, call) {
      const row = await open(id, call)
      if (row.status !== 'held' && row.status !== 'scheduled') throw closed(row, 'rejected')
      return drafts.change(row, { status: 'rejected', reason: reason || null })
    },
  }
}
