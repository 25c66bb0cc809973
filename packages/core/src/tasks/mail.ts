import { mac } from '../secrets/secrets.ts'
import type { OutgoingDraft } from '../sending/outgoing.ts'
import { untilOf } from './leases.ts'
import type { Step } from './step.ts'
import type { TaskRow } from './tables.ts'
import { approvalEvent, partiesOf, toApproval } from './view.ts'

const MARKER = '<!-- openagent.email'

export const STAMP_LABELS = {
  approval: 'approval-event-v1',
  lease: 'task-lease-event-v1',
  reminder: 'reminder',
}

type Headers = Record<string, string>

/** An approval's or lease's event. Its stamp is made under `label`, and covers the payload. */
interface Detail {
  label: string
  payload: string
  headers: Headers
}

function base64url(text: string): string {
  return Buffer.from(text).toString('base64url')
}

/** On one line, so that nothing in it can close the code block. */
function jsonBlock(name: string, json: string): string {
  return `${MARKER} ${name} -->\n\`\`\`json\n${json.replaceAll('<!--', '\\u003c!--')}\n\`\`\``
}

function textOf(task: TaskRow, { body, result, approval }: Step): string {
  const parts = [
    // Programs read the block after a marker, so a body must not be able to write one.
    body.replaceAll(MARKER, '<!-- quoted: openagent.email'),
    result && jsonBlock('task result', result),
    approval === 'request' && jsonBlock('approval snapshot', JSON.stringify(toApproval(task))),
  ]
  return parts.filter(Boolean).join('\n\n')
}

function detailOf({ approval }: TaskRow, step: Step): Detail | undefined {
  if (approval && step.approval) {
    const { digest, expiresAt } = approval
    const { type: event, decision } = approvalEvent(step.approval)
    const payload = JSON.stringify({ event, digest, expiresAt, decision })
    const headers = {
      'X-OA-Task-Approval-Event': event,
      'X-OA-Task-Approval-Digest': digest,
      ...(decision && { 'X-OA-Task-Approval-Decision': decision }),
      'X-OA-Task-Approval-Payload': base64url(payload),
    }
    return { label: STAMP_LABELS.approval, payload, headers }
  }
  const { lease: event, nextLease } = step
  if (!event || !nextLease) return undefined
  const payload = JSON.stringify({
    event,
    generation: nextLease.generation,
    claimedUntil: untilOf(nextLease),
  })
  const headers = { 'X-OA-Task-Lease-Event': event, 'X-OA-Task-Lease-Payload': base64url(payload) }
  return { label: STAMP_LABELS.lease, payload, headers }
}

/** `head` is the id, state, sender and recipient. `root` names the parent, in a child's first mail. */
export function stampOf(
  secret: string,
  head: string[],
  { label, payload, root }: { label?: string; payload?: string; root?: string },
): string {
  if (!root) return mac(secret, ...[label ?? [], head, payload ?? []].flat())
  const witness = mac(secret, 'openagentemail-task-root-v2-witness', ...head)
  return `v2.${witness}.${mac(secret, 'openagentemail-task-root-v2', ...head, root, payload ?? '')}`
}

function stampHeaders(
  secret: string,
  head: string[],
  detail?: Detail,
  parentTaskId?: string | null,
): Headers {
  const root = parentTaskId ? JSON.stringify({ version: 2, parentTaskId }) : undefined
  return {
    ...(root && { 'X-OA-Task-Root': base64url(root) }),
    'X-OA-Task-Stamp': stampOf(secret, head, { ...detail, root }),
  }
}

/** The mail that tells the other party of a step. */
export function taskMail(secret: string, task: TaskRow, step: Step): OutgoingDraft {
  const { from, to } = partiesOf(task, step)
  const head = [task.id, step.state, from, to]
  const detail = detailOf(task, step)
  const text = textOf(task, step)
  const isFirst = !task.threadId
  return {
    from: { address: from },
    to: [{ address: to }],
    subject: task.subject,
    text,
    inReplyTo: isFirst ? undefined : task.threadId,
    headers: {
      'Auto-Submitted': 'auto-generated',
      'X-OA-Task': task.id,
      'X-OA-Task-State': step.state,
      ...detail?.headers,
      ...stampHeaders(secret, head, detail, isFirst ? task.parentId : null),
      'X-OA-Task-Body-Stamp': mac(secret, 'task-body-v1', ...head, text.replace(/\r\n?/g, '\n').trimEnd()),
    },
  }
}
