import { randomUUID } from 'node:crypto'
import type { ApprovalRequest, Context } from '../context.ts'
import type { StoredMail } from '../messages/delivery.ts'
import { cursorAfter } from '../messages/list.ts'
import type { Settings } from '../settings.ts'
import type { WebhookEvent, WebhookRow } from './tables.ts'

const HEADER_BYTES = 400
const PREVIEW_LENGTH = 280
const MAX_FINDS = 5
const MAX_FIND_LENGTH = 200

type Data = WebhookEvent['data']

/** What an oversized payload gives up, in order. */
const SHEDDING: Array<(data: Data) => Data> = [
  () => ({ links: undefined }),
  () => ({ securityCodes: undefined }),
  () => ({ textPreview: undefined }),
  () => ({ actionArguments: undefined }),
  ({ cc }) => (Array.isArray(cc) ? { cc: [] } : {}),
  ({ to }) => (Array.isArray(to) ? { to: [] } : {}),
  () => ({ subject: '' }),
  ({ from }) => (typeof from === 'object' ? { from: { ...from, name: undefined } } : {}),
]

function cut(text: string): string {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(HEADER_BYTES)).read)
}

function shortFinds(finds: string[]): string[] {
  return finds.filter((find) => find.length <= MAX_FIND_LENGTH).slice(0, MAX_FINDS)
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (value === null || typeof value !== 'object') return false
  return depth === 0 || Object.values(value).some((item) => isDeeperThan(depth - 1, item))
}

function newEvent(type: WebhookEvent['type'], at: Date, data: Data, preview?: Data): WebhookEvent {
  return { id: `evt_${randomUUID()}`, type, createdAt: at.toISOString(), data, preview }
}

export function mailEvent({ arrival: { mail }, recipient, row }: StoredMail, at: Date): WebhookEvent {
  const name = mail.from[0]?.name
  const data = {
    object: 'mail',
    address: recipient.address,
    messageId: String(row.id),
    cursor: cursorAfter(recipient.id, row.position),
    uid: row.id,
    uidValidity: row.uidValidity,
    receivedAt: row.receivedAt.toISOString(),
    from: { address: cut(row.fromAddress), name: name ? cut(name) : undefined },
    to: mail.to.map(({ address }) => cut(address)),
    cc: mail.cc.map(({ address }) => cut(address)),
    subject: cut(mail.subject),
    sizeBytes: row.size,
    hasAttachments: mail.attachments.length > 0,
    unread: !row.seen,
    containsSecurityCode: mail.otp.codes.length > 0,
    containsLink: mail.otp.links.length > 0,
    autoSubmitted: mail.autoSubmitted,
  }
  return newEvent('mail.received', at, data, {
    textPreview: [...mail.preview].slice(0, PREVIEW_LENGTH).join(''),
    securityCodes: shortFinds(mail.otp.codes),
    links: shortFinds(mail.otp.links),
  })
}

export function approvalEvent(request: ApprovalRequest, settings: Settings, at: Date): WebhookEvent {
  const { action, reviewer, expiresAt } = request
  const data = {
    object: 'approval',
    taskId: request.taskId,
    taskState: 'input-required',
    from: request.from,
    to: reviewer.address,
    reviewer: reviewer.address,
    subject: cut(request.subject),
    createdAt: request.createdAt.toISOString(),
    expiresAt: expiresAt.toISOString(),
    expiresInSec: Math.max(0, Math.floor((expiresAt.getTime() - at.getTime()) / 1000)),
    digest: request.digest,
    actionType: action.type,
    actionName: action.name,
  }
  const fits =
    !isDeeperThan(settings.WEBHOOK_APPROVAL_ARGS_MAX_DEPTH, action.arguments) &&
    Buffer.byteLength(JSON.stringify(action.arguments ?? null)) <= settings.WEBHOOK_APPROVAL_ARGS_MAX_BYTES
  return newEvent('approval.requested', at, data, fits ? { actionArguments: action.arguments } : undefined)
}

export function pingEvent(webhookId: string, trigger: 'creation' | 'test', at: Date): WebhookEvent {
  return newEvent('webhook.ping', at, { object: 'webhook', webhookId, trigger })
}

/** The event without what this webhook may not be told. */
export function scoped(
  event: WebhookEvent,
  { contentScope }: Pick<WebhookRow, 'contentScope'>,
): WebhookEvent {
  return contentScope === 'preview' ? event : { ...event, preview: undefined }
}

export function payloadOf({ settings }: Context, { id, type, createdAt, ...event }: WebhookEvent): string {
  const data = { ...event.data, ...event.preview }
  const write = (): string =>
    JSON.stringify({ id, type, payloadVersion: 'v1', createdAt, domain: settings.DOMAIN, data })
  for (const shed of SHEDDING) {
    const payload = write()
    if (Buffer.byteLength(payload) <= settings.WEBHOOK_PAYLOAD_MAX_BYTES) return payload
    Object.assign(data, shed(data))
  }
  return write()
}
