// What OpenAgentEmail 0.x stores, written from its documented formats with none of the server's own code.
import { createHash, createHmac, randomBytes, randomUUID } from 'node:crypto'
import fs from 'node:fs/promises'
import { join } from 'node:path'
import { rawMail } from '@openagentemail/testkit/mail'

export const CREATED = '2025-03-01T10:00:00.000Z'
export const at = (name) => `${name}@agents.test`
export const sha256 = (text, encoding = 'hex') => createHash('sha256').update(text).digest(encoding)
export const tokenOf = (name) => `oa_${sha256(name, 'base64url').slice(0, 32)}`
const base64url = (text) => Buffer.from(text).toString('base64url')

export function identity(name, fields = {}) {
  return { address: at(name), createdAt: CREATED, tokenHash: sha256(tokenOf(name)), ...fields }
}

export function webhookSecret(root, { id }, epoch) {
  return `whs_${createHmac('sha256', root).update(`webhook-signing-v1\n${id}\n${epoch}`).digest('hex')}`
}

export function webhook(root, fields) {
  const hook = {
    id: `whk_${randomUUID()}`,
    events: ['mail.received', 'approval.requested'],
    contentScope: 'metadata',
    description: '',
    state: 'enabled',
    disabledReason: null,
    epoch: 0,
    overlapUntil: null,
    createdAt: CREATED,
    updatedAt: CREATED,
    rotatedAt: null,
    consecutiveFailures: 0,
    privateTargetGranted: true,
    createdBy: 'admin',
    ...fields,
  }
  return { ...hook, secretPrefix: `${webhookSecret(root, hook, hook.epoch).slice(0, 8)}…` }
}

export function delegation(mailbox, grantee, fields = {}) {
  const parties = { mailbox: at(mailbox), grantee: at(grantee), createdBy: at(mailbox) }
  const id = `delg_${randomBytes(12).toString('hex')}`
  return {
    id,
    ...parties,
    scopes: ['read:messages'],
    createdAt: CREATED,
    revokedAt: null,
    revokedBy: null,
    ...fields,
  }
}

export const jsonLines = (entries) => entries.map((entry) => `${JSON.stringify(entry)}\r\n`).join('')

export async function writeFolder(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content)
    await fs.writeFile(join(folder, name), isRaw ? content : JSON.stringify(content, null, 2))
  }
}

export const block = (name, json) =>
  `\n\n<!-- openagent.email ${name} -->\n\`\`\`json\n${JSON.stringify(json, null, 2)}\n\`\`\``

/** Makes mail as a 0.x server with this secret would, each a second after the last. */
export function oldSender(secret) {
  const mac = (...parts) => createHmac('sha256', secret).update(parts.join('\n')).digest('base64url')
  let clock = Date.parse('2025-04-01T00:00:00Z')

  function mail({ from, to, subject = 'Job', text = 'Text.', headers, sealed = true }) {
    clock += 1000
    const date = new Date(clock)
    const bodyHash = sha256(['mail-body-v2', Buffer.byteLength(text), text, 0, ''].join('\n'), 'base64url')
    const seal = mac('mail-stamp-v1', at(from), at(to), subject, date.toISOString(), bodyHash)
    return rawMail({
      from: at(from),
      to: at(to),
      subject,
      text: text.replaceAll('\n', '\r\n'),
      headers: { Date: date.toUTCString(), 'X-OA-Mail-Stamp': sealed ? seal : null, ...headers },
    })
  }

  function task(id, state, from, to, { reminder, approval, lease, parent, ...fields } = {}) {
    const head = [id, state, at(from), at(to)]
    const payload = JSON.stringify(approval ?? lease)
    const root = parent && JSON.stringify({ version: 2, parentTaskId: parent })
    let stamp = mac(...head)
    if (reminder) stamp = mac('reminder', ...head)
    if (payload) stamp = mac(approval ? 'approval-event-v1' : 'task-lease-event-v1', ...head, payload)
    if (root) {
      const witness = mac('openagentemail-task-root-v2-witness', ...head)
      stamp = `v2.${witness}.${mac('openagentemail-task-root-v2', ...head, root, payload ?? '')}`
    }
    const headers = {
      'X-OA-Task': id,
      'X-OA-Task-State': state,
      'X-OA-Task-Stamp': `\r\n ${stamp}`,
      'X-OA-Task-Event': reminder && 'reminder',
      'X-OA-Task-Idempotency-Key': reminder,
      'X-OA-Task-Root': root && base64url(root),
      'X-OA-Task-Approval-Event': approval?.event,
      'X-OA-Task-Approval-Digest': approval?.digest,
      'X-OA-Task-Approval-Decision': approval?.decision,
      'X-OA-Task-Approval-Payload': approval && base64url(payload),
      'X-OA-Task-Lease-Event': lease?.event,
      'X-OA-Task-Lease-Payload': lease && base64url(payload),
    }
    return mail({ from, to, ...fields, headers: { ...headers, ...fields.headers } })
  }
  return { mail, task }
}
