import * as v from 'valibot'
import { ApiError } from '../errors.ts'
import { text } from '../fields.ts'

const MAX_RESULT_LEVELS = 100
const MAX_RESULT_LENGTH = 1_000_000
const MAX_ACTION_LEVELS = 10
const MAX_ACTION_BYTES = 65_536

/** It looks no deeper than `levels`, so no input can overflow the stack. Run it before any other walk. */
function nestsWithin(value: unknown, levels: number): boolean {
  if (value === null || typeof value !== 'object') return true
  return levels > 0 && Object.values(value).every((item) => nestsWithin(item, levels - 1))
}

/** Parsing has already rounded a long number, such as a 64-bit id. Keeping it would store another one. */
function isExact(number: number): boolean {
  if (Math.abs(number) <= Number.MAX_SAFE_INTEGER) return true
  return Number.isFinite(number) && Number(number.toPrecision(15)) === number
}

function roundTrips(value: unknown): boolean {
  if (typeof value === 'number') return isExact(value)
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return true
  return typeof value === 'object' && Object.values(value).every(roundTrips)
}

const INEXACT = 'must be JSON whose numbers fit a double: send a longer number as a string'

export const taskResult: v.GenericSchema<unknown> = v.pipe(
  v.unknown(),
  v.check((value) => nestsWithin(value, MAX_RESULT_LEVELS), `must nest at most ${MAX_RESULT_LEVELS} levels`),
  v.check(roundTrips, INEXACT),
  v.check(
    (value) => JSON.stringify(value).length <= MAX_RESULT_LENGTH,
    `must have at most ${MAX_RESULT_LENGTH} characters as JSON`,
  ),
)

/** These two refusals have codes of their own, so they are thrown and not reported as issues. */
function withinActionLimits<Action>(action: Action): Action {
  if (!nestsWithin(action, MAX_ACTION_LEVELS)) {
    throw new ApiError(
      'approval_action_too_deep',
      `An action nests at most ${MAX_ACTION_LEVELS} levels, itself included. Flatten its arguments.`,
    )
  }
  if (new TextEncoder().encode(JSON.stringify(action)).length > MAX_ACTION_BYTES) {
    throw new ApiError(
      'approval_action_too_large',
      `An action takes at most ${MAX_ACTION_BYTES} bytes as JSON. Refer to large content by its hash.`,
    )
  }
  return action
}

export const approvalAction = v.pipe(
  v.strictObject({
    type: text(1, 200),
    name: text(1, 200),
    arguments: v.pipe(v.unknown(), v.description('Any JSON.')),
  }),
  v.transform(withinActionLimits),
  v.check((action) => roundTrips(action), INEXACT),
)
