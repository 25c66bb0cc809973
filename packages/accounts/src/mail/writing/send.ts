import { composeMail } from '@openagentemail/mime'
import { clientRightsOf } from '@openagentemail/policy'
import type { Input, Output } from '../../context.ts'
import { holdIfAsked, outcomeOf } from '../held/hold.ts'
import type { Scope } from '../mail.ts'
import { invalid } from './addresses.ts'
import { draftOf } from './compose.ts'
import { deliver, type Outgoing, requireSendable } from './deliver.ts'
import { withDraftClaimed } from './draft-claims.ts'
import { readDraft } from './drafts.ts'

type Send = Input<'sendAccountMessage'>

const CONTENT = [
  'to',
  'cc',
  'bcc',
  'subject',
  'text',
  'html',
  'attachments',
  'attachments_from',
  'reply_to',
  'reply_to_uid',
  'forward_uid',
] as const

function requireNone(input: Send, fields: readonly (keyof Send)[], why: string): void {
  const extra = fields.filter((field) => input[field] !== undefined)
  if (extra.length > 0) throw invalid(`${why} Leave out ${extra.join(', ')}.`)
}

async function outgoingOf(scope: Scope, input: Send): Promise<Outgoing> {
  if (!input.draft_uid) {
    const draft = await draftOf(scope, input)
    return { ...draft, raw: await composeMail(draft) }
  }
  requireNone(input, CONTENT, 'A draft is sent as it is.')
  return readDraft(scope, input.draft_uid)
}

export async function sendMessage(scope: Scope, input: Send): Promise<Output<'sendAccountMessage'>> {
  if (input.held_id) {
    requireNone(input, [...CONTENT, 'draft_uid'], 'held_id only asks for an outcome.')
    return outcomeOf(scope, input.held_id, input.wait_sec)
  }
  async function send(): Promise<Output<'sendAccountMessage'>> {
    const outgoing = await outgoingOf(scope, input)
    requireSendable(scope, clientRightsOf(scope.call.caller), outgoing)
    return (await holdIfAsked(scope, outgoing, input.draft_uid)) ?? deliver(scope, outgoing)
  }
  return input.draft_uid ? withDraftClaimed(scope, input.draft_uid, send) : send()
}
