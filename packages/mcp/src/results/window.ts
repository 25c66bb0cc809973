import { message, type Operation, task, taskChildren, taskClaim, taskPage } from '@openagentemail/tool-schema'
import type * as v from 'valibot'
import { messageWindow } from './message.ts'
import { taskRow, taskWindow } from './task.ts'

/** The part of a result that a model is shown, for the shapes that know how to cut themselves. */
export function windowOf({ output }: Operation, whole: object, given: object): object {
  const is = <Shape extends v.GenericSchema>(shape: Shape, _: unknown): _ is v.InferOutput<Shape> =>
    output === shape
  if (is(message, whole)) return messageWindow(whole, given)
  if (is(task, whole)) return taskWindow(whole, given)
  if (is(taskClaim, whole)) return { ...whole, task: taskWindow(whole.task, {}) }
  if (is(taskPage, whole)) return { ...whole, tasks: whole.tasks.map(taskRow) }
  if (is(taskChildren, whole)) return { ...whole, children: whole.children.map(taskRow) }
  return whole
}
