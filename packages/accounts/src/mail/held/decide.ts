import { createHash } from 'node:crypto'
import { carriedAlong, composeMail, readAttachments } from '@openagentemail/mime'
import { ApiError } from '@openagentemail/tool-schema'
import type { Input, Output } from '../../context.ts'
import type { Scope } from '../mail.ts'
import { deleteMessages } from '../organizing/move.ts'
import { shown } from '../reading/summaries.ts'
import { mailboxesIn, reachOf, recipientsOf, senderOf } from '../writing/addresses.ts'
import { deliver, requireSendable } from '../writing/deliver.ts'
import type { SavedDraft } from '../writing/drafts.ts'
import { draftBehind, placeInDrafts } from './draft.ts'
import { resultOf } from './hold.ts'
import type { Held } from './ledger.ts'

function digestOf({ source }: SavedDraft): string {
  return `sha256:${createHash('sha256').update(source).digest('hex')}`
}

async function stillHeld({ ledger }: Scope, id: string): Promise<Held> {
  const held = await ledger.get(id)
  if (held.status !== 'held')
    throw new ApiError('draft_changed', `This mail no longer waits: its status is ${held.status}.`)
  return held
}

function overtaken(): ApiError {
  return new ApiError('draft_changed', 'This mail was decided on or edited just now. Read it again.')
}

async function removeDraft(scope: Scope, held: Held): Promise<void> {
  try {
    if (await draftBehind(scope, held))
      await deleteMessages(scope, { mailbox: held.folder, uid: held.uid, permanent: false })
  } catch (err) {
    scope.log.warn({ err }, 'A mail that no longer waits stays in Drafts.')
  }
}

async function openHeld(
  scope: Scope,
  { id, digest }: { id: string; digest?: string },
): Promise<[Held, SavedDraft]> {
  const held = await stillHeld(scope, id)
  const draft = await draftBehind(scope, held)
  if (!draft)
    throw new ApiError(
      'draft_changed',
      `Its draft was changed or left ${held.folder}, so it no longer waits.`,
    )
  if (digest !== undefined && digest !== digestOf(draft))
    throw new ApiError('draft_changed', 'The mail is not the one that you read. Read it again.')
  return [held, draft]
}

export async function getHeld(
  scope: Scope,
  { id }: Input<'getHeldAccountMail'>,
): Promise<Output<'getHeldAccountMail'>> {
  const [held, draft] = await openHeld(scope, { id })
  const { mail } = draft
  return {
    ...held,
    digest: digestOf(draft),
    subject: mail.subject,
    from: shown(mail.from),
    to: shown(mail.to),
    cc: shown(mail.cc),
    bcc: shown(mail.bcc),
    replyTo: shown(mail.replyTo),
    text: mail.plainPart ?? mail.text,
    html: mail.html,
    attachments: mail.attachments.map(({ inline: _, ...info }) => info),
    source: draft.source.toString(),
  }
}

export async function editHeld(
  scope: Scope,
  input: Input<'editHeldAccountMail'>,
): Promise<Output<'editHeldAccountMail'>> {
  const [held, { mail, source, discard }] = await openHeld(scope, input)
  const { id, messageId } = held
  const listIn = (field: 'to' | 'cc' | 'bcc'): SavedDraft['to'] =>
    input[field] === undefined ? mail[field] : (mailboxesIn(field, input[field]) ?? [])
  const html = input.text === undefined ? (mail.html ?? undefined) : undefined
  const edited = {
    from: mail.from[0] ?? senderOf(scope.account),
    to: listIn('to'),
    cc: listIn('cc'),
    bcc: listIn('bcc'),
    replyTo: mail.replyTo,
    subject: input.subject ?? mail.subject,
    text: input.text ?? mail.plainPart ?? undefined,
    html,
    attachments: (await readAttachments(source)).map((file) => ({
      ...carriedAlong(file),
      ...(html && file.inline && file.contentId && { contentId: file.contentId }),
    })),
    messageId,
    date: scope.now(),
    inReplyTo: mail.inReplyTo ?? undefined,
    references: mail.references,
    keepBcc: true,
  }
  const place = await placeInDrafts(scope, { messageId, raw: await composeMail(edited) })
  const changes = { ...place, subject: edited.subject, recipients: recipientsOf(edited) }
  if (!(await scope.ledger.update(held, changes))) {
    await removeDraft(scope, { ...held, ...place })
    throw overtaken()
  }
  await discard()
  return getHeld(scope, { id })
}

export async function approveHeld(
  scope: Scope,
  input: Input<'approveHeldAccountMail'>,
): Promise<Output<'approveHeldAccountMail'>> {
  const { ledger, clients, account } = scope
  // What is sent is these very bytes: nothing is fetched again after the digest is checked.
  const [held, draft] = await openHeld(scope, input)
  const { client } = held
  const rights = clients.rightsNow(client)
  if (!rights || rights.accounts?.includes(account.id) === false)
    throw new ApiError(
      'forbidden_by_rules',
      `Nothing was sent: the client ${client} may no longer use this account.`,
    )
  requireSendable(scope, rights, draft)
  // Written first, so that neither a crash nor another replica can lead to a second send.
  const sending = await ledger.update(held, { status: 'sending' })
  if (!sending) throw overtaken()
  const result = await deliver(scope, draft).catch(async (error) => {
    if (!(error instanceof ApiError && error.code === 'send_outcome_unknown'))
      await ledger.update(sending, { status: 'held' })
    throw error
  })
  const reached = reachOf(account, draft).filter((address) => !result.rejected.includes(address))
  const sent = { status: 'sent', result } as const
  // The mail has gone, and an error would say that it has not.
  await ledger
    .update(sending, sent, reached)
    .catch((err) => scope.log.error({ err }, 'Approved mail was sent, but is still recorded as being sent.'))
  return resultOf({ ...sending, ...sent })
}

export async function rejectHeld(
  scope: Scope,
  { id, reason = '' }: Input<'rejectHeldAccountMail'>,
): Promise<Output<'rejectHeldAccountMail'>> {
  const rejected = await scope.ledger.update(await stillHeld(scope, id), { status: 'rejected', reason })
  if (!rejected) throw overtaken()
  await removeDraft(scope, rejected)
  return rejected
}
