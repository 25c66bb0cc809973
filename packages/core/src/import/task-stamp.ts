import { timingSafeEqual } from 'node:crypto'
import { type Header, parseMailboxes } from '@openagentemail/mime'
import { canonicalAddress, type TaskState, taskStates } from '@openagentemail/tool-schema'
import { hashToken } from '../secrets/secrets.ts'
import { TASK_ID } from '../tasks/ledger.ts'
import { STAMP_LABELS, stampOf } from '../tasks/mail.ts'

/** What a task mail's stamp vouches for. The body and the subject are not among it. */
export interface Stamped {
  stamp: string
  id: string
  state: TaskState
  from: string
  to: string
  kind: 'state' | 'reminder' | 'approval' | 'lease'
  parentId: string | undefined
  /** An approval's or lease's field: from the stamped payload, else from the header of that name. */
  field(name: string): unknown
}

export function parseJson(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? '')
  } catch {
    return undefined
  }
}

function fieldsOf(json: string | undefined): Record<string, unknown> {
  return Object(parseJson(json))
}

/** Undefined unless the headers carry a stamp made with this secret. */
export function verifyTaskStamp(secret: string, headers: Header[]): Stamped | undefined {
  const header = (name: string): string | undefined => headers.find((one) => one.name === name)?.value
  const own = (name: string): string | undefined => header(`x-oa-task-${name}`)?.replace(/\s/g, '')
  const decoded = (name: string): string | undefined => {
    const value = own(name)
    return value && Buffer.from(value, 'base64url').toString()
  }
  const party = (name: string): string | undefined => {
    const [first, ...others] = parseMailboxes(header(name) ?? '')
    return first && others.length === 0 ? canonicalAddress(first.address) : undefined
  }

  const [id = '', stamp, from, to] = [header('x-oa-task'), own('stamp'), party('from'), party('to')]
  const state = taskStates.find((known) => known === own('state'))
  if (!TASK_ID.test(id) || !stamp || !state || !from || !to) return undefined
  const detailed = (['approval', 'lease'] as const).find((name) => own(`${name}-payload`))
  const kind = detailed ?? (own('event') === 'reminder' ? 'reminder' : 'state')
  const [payload, root] = [detailed && decoded(`${detailed}-payload`), decoded('root')]
  const label = kind === 'state' ? undefined : STAMP_LABELS[kind]
  const expected = stampOf(secret, [id, state, from, to], { label, payload, root })
  if (!timingSafeEqual(Buffer.from(hashToken(stamp)), Buffer.from(hashToken(expected)))) return undefined

  const { parentTaskId } = fieldsOf(root)
  const signed = fieldsOf(payload)
  return {
    stamp,
    id: id.toLowerCase(),
    state,
    from,
    to,
    kind,
    parentId:
      typeof parentTaskId === 'string' && TASK_ID.test(parentTaskId) ? parentTaskId.toLowerCase() : undefined,
    field: (name) => signed[name] ?? own(`${kind}-${name}`),
  }
}
