import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { reasonToHold, rulesBinding } from '@openagentemail/policy'
import { ApiError } from '@openagentemail/tool-schema'
import type { Output } from '../../context.ts'
import type { Scope } from '../mail.ts'
import { reachOf, recipientsOf } from '../writing/addresses.ts'
import type { Outgoing } from '../writing/deliver.ts'
import type { SavedDraft } from '../writing/drafts.ts'
import { draftBehind, placeInDrafts } from './draft.ts'
import { type Held, isOpen, standingFor, unknownHeld } from './ledger.ts'

type Result = Output<'sendAccountMessage'>

const MAX_HELD_PER_CLIENT = 100
const NOTICES_PER_HOUR = 20
const HOUR_MS = 3_600_000
const POLL_MS = 250

const NOT_SENT = 'This mail has NOT been sent.'

function noticeOf({ status, reason, folder }: Held): string {
  return {
    held: `${NOT_SENT} ${reason} It waits in ${folder} for the owner. Do not send it again. For the outcome, call send_message with only held_id and wait_sec.`,
    sending:
      'The owner approved it, and it may have been sent: the SMTP server has not confirmed it. Do not send it again.',
    sent: 'The owner approved it, perhaps with changes, and it was sent.',
    rejected: `${NOT_SENT} The owner rejected it. Do not send it again unchanged.${reason && ` Reason: ${reason}`}`,
    withdrawn: `This server has NOT sent this mail. Its draft was changed or left ${folder}, so the person may have sent it. Ask before sending it again.`,
  }[status]
}

function unsent(messageId: string, notice: string): Result {
  return {
    sent: false,
    status: 'held',
    notice,
    messageId,
    accepted: [],
    rejected: [],
    response: 'Not sent.',
    saved_to_sent: false,
  }
}

export function resultOf(held: Held): Result {
  const { id, status, messageId, result } = held
  return { ...unsent(messageId, noticeOf(held)), ...result, sent: status === 'sent', status, held_id: id }
}

/** It holds nothing of the mail, as it may pass through a push service. */
async function notify({ ledger, notifyOwner, now, log }: Scope, { client, account }: Held): Promise<void> {
  const since = new Date(now().getTime() - HOUR_MS).toISOString()
  if (
    (await ledger.all()).filter((held) => held.client === client && held.heldAt > since).length >
    NOTICES_PER_HOUR
  )
    return
  const message = `${client} wants to send mail from the account ${account}. Read it under Accounts in the dashboard.`
  await notifyOwner?.({ title: 'Mail waits for your approval', message }).catch((err) =>
    log.warn({ err }, 'The owner was not told of held mail.'),
  )
}

/** Undefined when the mail may go now. */
export async function holdIfAsked(
  scope: Scope,
  mail: Outgoing | SavedDraft,
  draftUid?: number,
): Promise<Result | undefined> {
  const { ledger, account, notifyOwner } = scope
  const { caller } = scope.call
  if (caller.kind !== 'account') return undefined
  const { messageId, subject } = mail
  const who = { client: caller.clientId, account: account.id }
  const reason = await reasonToHold(rulesBinding(caller.rights), reachOf(account, mail), () =>
    ledger.approvedFor(who),
  )
  const standing =
    draftUid && notifyOwner
      ? standingFor(await ledger.all(), { ...who, messageId, uid: draftUid })
      : undefined
  if (standing) return resultOf(standing)
  if (!reason) return undefined

  const waiting = (await ledger.all()).filter(
    ({ client, status }) => client === who.client && status === 'held',
  )
  if (notifyOwner && waiting.length >= MAX_HELD_PER_CLIENT) {
    throw new ApiError(
      'forbidden_by_rules',
      `${NOT_SENT} ${MAX_HELD_PER_CLIENT} of your mails wait for approval already. Ask the owner to decide on them.`,
    )
  }
  await scope.countSend(caller)
  const place =
    draftUid && 'folder' in mail ? { folder: mail.folder, uid: draftUid } : await placeInDrafts(scope, mail)
  if (!notifyOwner) {
    return unsent(
      messageId,
      `${NOT_SENT} ${reason} It is in ${place.folder}: tell the person, who sends it from there with their mail program. Do not send it again.`,
    )
  }
  const heldAt = scope.now().toISOString()
  const held = await ledger.add({
    id: `held_${randomUUID()}`,
    status: 'held',
    ...who,
    ...place,
    messageId,
    subject,
    recipients: recipientsOf(mail),
    reason,
    heldAt,
  })
  await notify(scope, held)
  return resultOf(held)
}

export async function outcomeOf(scope: Scope, id: string, waitSec = 0): Promise<Result> {
  const { ledger, call, settings, stopping } = scope
  const { caller } = call
  let held = await ledger.get(id)
  const { client, account } = held
  if (caller.kind === 'account' && caller.clientId !== client) throw unknownHeld(id)
  if (account !== scope.account.id)
    throw new ApiError('invalid_request', `That mail is in the account ${account}. Give it as account.`)
  call.notes.waitTimeoutSec = Math.min(waitSec, settings.MCP_MAX_WAIT_SECONDS)
  const deadline = performance.now() + call.notes.waitTimeoutSec * 1000
  if (held.status === 'held') await draftBehind(scope, held)
  for (;;) {
    held = await ledger.get(id)
    if (!isOpen(held) || performance.now() >= deadline || stopping.aborted || call.signal()?.aborted) break
    await sleep(POLL_MS)
  }
  await call.confirmAccess()
  return resultOf(held)
}
