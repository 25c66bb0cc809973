import { ApiError, type Task, type TaskApproval, type TaskMessage } from '@openagentemail/tool-schema'
import { clip, countFitting, fitsIn } from './size.ts'

// Less than a result may hold, because ids and JSON take more tokens than their length suggests.
const TASK_BYTES = 30_000
const EXCERPT_BYTES = 20_000
// Twenty of these fit one result, and a page of children has no fewer.
const ROW_BYTES = 1700
const GLIMPSE_BYTES = 150

type Part = 'body' | 'result' | 'action'

/** A place in a task's history, as task_get takes it. */
export interface Place {
  message?: number
  part?: Part
  offset?: number
}

type CutTask = Task & { excerpt?: string; truncated?: { notice: string; rest?: Place[] } }

function marked(text: string, bytes: number): string {
  const start = clip(text, bytes)
  return start.length < text.length ? `${start}…` : text
}

/** Too long, a value becomes the start of its JSON text: a smaller object would pass for the real one. */
function cutJson(value: unknown, bytes: number): unknown {
  return value === undefined || fitsIn(value, bytes) ? value : `${clip(JSON.stringify(value), bytes)}…`
}

function cutApproval(approval: TaskApproval | undefined, bytes: number): TaskApproval | undefined {
  if (!approval || fitsIn(approval.action, bytes)) return approval
  const { type, name, arguments: given } = approval.action
  const action = { type: marked(type, bytes), name: marked(name, bytes), arguments: cutJson(given, bytes) }
  return { ...approval, action }
}

/** The task without its history, and with no value over `bytes`. */
function heading(task: Task, bytes: number): Task {
  const { subject, result, approval } = task
  return {
    ...task,
    subject: marked(subject, bytes),
    result: cutJson(result, bytes),
    approval: cutApproval(approval, bytes),
    messages: [],
  }
}

function cutMessage(
  whole: TaskMessage,
  message: number,
  bytes: number,
): { shown: TaskMessage; rest: Place[] } {
  const { subject, body, result, approval } = whole
  const shown = {
    ...whole,
    subject: marked(subject, GLIMPSE_BYTES),
    body: marked(body, bytes),
    result: cutJson(result, bytes),
    approval: approval && { ...approval, snapshot: cutApproval(approval.snapshot, bytes) },
  }
  const rest: Place[] = []
  if (shown.body !== body) rest.push({ message, part: 'body', offset: shown.body.length - 1 })
  if (shown.result !== result) rest.push({ message, part: 'result', offset: 0 })
  if (shown.approval?.snapshot !== approval?.snapshot) rest.push({ message, part: 'action', offset: 0 })
  return { shown, rest }
}

function withRest(task: CutTask, rest: Place[]): CutTask {
  if (rest.length === 0) return task
  const notice =
    'This result was cut to fit. For the rest, call task_get with the task’s id and the arguments in an entry ' +
    'of rest. An entry without a part gives the messages left out, from that place on.'
  return { ...task, truncated: { notice, rest } }
}

/** From `start` on, or else the request and the newest messages. */
function history(task: Task, start: number | undefined, bytes: number): CutTask {
  const { messages } = task
  // No message takes under 100 bytes, so no more than this many can fit.
  const most = Math.ceil(bytes / 100)
  const places = [...messages.keys()]
  const wanted =
    start === undefined ? places.slice(1).slice(-most).reverse() : places.slice(start, start + most)
  const sized = wanted.map((place) => messages[place])
  const fitting = wanted.slice(0, Math.max(1, countFitting(sized, bytes)))
  const kept = new Set(start === undefined ? [0, ...fitting] : fitting)

  const cut = messages.flatMap((message, place) =>
    kept.has(place) ? [cutMessage(message, place, bytes)] : [],
  )
  const rest = cut.flatMap((message) => message.rest)
  const leftOut = places.find((place) => place > (start ?? 0) && !kept.has(place))
  if (leftOut !== undefined) rest.push({ message: leftOut })
  const top = heading(task, start === undefined ? bytes : GLIMPSE_BYTES)
  const resultAt = messages.findLastIndex(({ result }) => result !== undefined)
  if (start === undefined && top.result !== task.result && !kept.has(resultAt))
    rest.push({ message: resultAt, part: 'result', offset: 0 })
  return withRest({ ...top, messages: cut.map(({ shown }) => shown) }, rest)
}

function excerpt(task: Task, { message = 0, part = 'body', offset = 0 }: Place): CutTask {
  const { body, result, approval } = task.messages[message] ?? {}
  const text =
    part === 'body' ? body : JSON.stringify(part === 'result' ? result : approval?.snapshot?.action)
  if (text === undefined) {
    throw new ApiError(
      'invalid_request',
      `Message ${message} of this task has no ${part}. Use the arguments in an entry of truncated.rest.`,
    )
  }
  const shown = clip(text.slice(offset), EXCERPT_BYTES)
  const end = offset + shown.length
  const rest = end < text.length ? [{ message, part, offset: end }] : []
  return withRest({ ...heading(task, GLIMPSE_BYTES), excerpt: shown }, rest)
}

/** One result's worth of a task, saying how to read whatever is left. */
export function taskWindow(task: Task, place: Place): CutTask {
  if (place.part || place.offset) return excerpt(task, place)
  if (place.message === undefined && fitsIn(task, TASK_BYTES)) return task
  for (let bytes = EXCERPT_BYTES; ; bytes = Math.floor(bytes * 0.7)) {
    const candidate = history(task, place.message, bytes)
    if (bytes < GLIMPSE_BYTES || fitsIn(candidate, TASK_BYTES)) return candidate
  }
}

/** A task as one row of a list. */
export function taskRow(task: Task): CutTask {
  // Measured at the depth that a row has, as indentation counts.
  if (fitsIn([[task]], ROW_BYTES)) return task
  const notice = 'History and long values are left out. Call task_get.'
  return { ...heading(task, GLIMPSE_BYTES), truncated: { notice } }
}
