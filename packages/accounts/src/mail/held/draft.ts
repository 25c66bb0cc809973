import { ApiError } from '@openagentemail/tool-schema'
import { open, search } from '../imap/commands.ts'
import type { Scope } from '../mail.ts'
import type { Outgoing } from '../writing/deliver.ts'
import { readDraft, type SavedDraft, saveDraft } from '../writing/drafts.ts'
import type { Held } from './ledger.ts'

export async function placeInDrafts(
  scope: Scope,
  { raw, messageId }: Pick<Outgoing, 'raw' | 'messageId'>,
): Promise<Pick<Held, 'folder' | 'uid'>> {
  const { destination: folder, uid: told } = await saveDraft(scope, raw)
  // Only a server with UIDPLUS tells the uid.
  const query = { header: { 'message-id': messageId } }
  const uid =
    told ??
    (await scope.session.pool.use(async ({ client }) => search(await open(client, folder), query))).at(-1)
  if (!uid)
    throw new ApiError(
      'mail_server_failed',
      `Nothing was sent. The mail was saved in ${folder}, but is not shown there.`,
    )
  return { folder, uid }
}

/** A held mail's draft. IMAP never changes a message, so one that was edited, moved or deleted is gone: withdrawn. */
export async function draftBehind(scope: Scope, held: Held): Promise<SavedDraft | undefined> {
  const { uid, messageId } = held
  // Unscreened, so that a client's view of the folder withdraws nothing.
  const session = { ...scope.session, screen: undefined }
  const draft = await readDraft({ ...scope, session }, uid).catch((error) => {
    if (!(error instanceof ApiError && error.code === 'not_found')) throw error
  })
  if (draft && (draft.mail.messageId ?? messageId) === messageId) return draft
  if (held.status === 'held') await scope.ledger.update(held, { status: 'withdrawn' })
  return undefined
}
