import type { Mailbox as Addressee } from '@openagentemail/mime'
import type { Handler } from '@openagentemail/policy'
import { ApiError, type OperationNamed, type ParsedInputOf } from '@openagentemail/tool-schema'
import { DatabaseError, withoutParameters } from '../database/errors.ts'
import type { IdentityDirectory } from '../identities/directory.ts'
import { hashRequest, KeysInFlight } from './idempotency.ts'
import type { Receipt, Submit } from './outbox.ts'
import type { OutgoingDraft } from './outgoing.ts'

type SendInput = ParsedInputOf<OperationNamed<'sendMessage'>>

function addressees(addresses: string | string[] = []): Addressee[] {
  return [addresses].flat().map((address) => ({ address }))
}

function toDraft(input: SendInput, senderName: string | null): OutgoingDraft {
  if (input.references && !input.inReplyTo) {
    throw new ApiError(
      'invalid_request',
      'references needs inReplyTo: give the messageId of the mail you answer.',
    )
  }
  return {
    from: { address: input.from, name: senderName ?? undefined },
    to: addressees(input.to),
    cc: addressees(input.cc),
    bcc: addressees(input.bcc),
    replyTo: addressees(input.replyTo),
    subject: input.subject,
    text: input.text,
    html: input.html,
    inReplyTo: input.inReplyTo,
    references: input.references,
    attachments: input.attachments?.map(({ contentBase64, ...described }) => ({
      ...described,
      content: Buffer.from(contentBase64, 'base64'),
    })),
  }
}

function explainOutage(thrown: unknown): never {
  const error = withoutParameters(thrown)
  if (!(error instanceof DatabaseError && error.temporary)) throw error
  throw new ApiError(
    'idempotency_unavailable',
    'The database is unavailable. Repeat the call with the same key.',
    {
      retryAfterSec: 5,
    },
  )
}

export function sendMessageHandler(
  directory: IdentityDirectory,
  submit: Submit,
): Handler<OperationNamed<'sendMessage'>> {
  const inFlight = new KeysInFlight()

  return async ({ idempotencyKey, autoReply = false, ...input }, { mailbox: sender, via, notes }) => {
    const keyed = idempotencyKey
      ? { idempotencyKey, requestHash: hashRequest({ ...input, to: [input.to].flat(), autoReply }) }
      : undefined
    const send = async (): Promise<Receipt> => {
      const draft = toDraft(input, (await directory.details(sender)).name)
      return submit({
        sender,
        draft,
        autoReply,
        keyed,
        source: via === 'mcp' || via === 'stdio' ? 'mcp' : 'api',
      })
    }
    const { id, messageId, replayed } = await (keyed
      ? inFlight.holding(`${sender.id} ${idempotencyKey}`, send).catch(explainOutage)
      : send())
    if (replayed) notes.replayed = true
    return { queued: true, messageId, id }
  }
}
