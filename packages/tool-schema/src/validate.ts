import * as v from 'valibot'
import { ApiError } from './errors.ts'
import type { InputSchema } from './operation.ts'

const MAX_ISSUES = 10
const MAX_ISSUE_LENGTH = 300

function explain(issue: v.BaseIssue<unknown>, schema: InputSchema): string {
  if (issue.expected === 'never') {
    const known = issue.path?.length === 1 ? `; the fields are ${Object.keys(schema.entries).join(', ')}` : ''
    return `is not a known field${known}`
  }
  return issue.input === undefined ? 'is required' : issue.message
}

/** Throws `invalid_request`, naming each field that is wrong. */
export function validate<Schema extends InputSchema>(schema: Schema, input: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortPipeEarly: true })
  if (result.success) return result.output
  const details = result.issues.slice(0, MAX_ISSUES).map((issue) => ({
    path: (v.getDotPath(issue) ?? 'input').slice(0, MAX_ISSUE_LENGTH),
    message: explain(issue, schema).slice(0, MAX_ISSUE_LENGTH),
  }))
  throw new ApiError(
    'invalid_request',
    details.map(({ path, message }) => `${path}: ${message}.`).join(' '),
    {
      details,
    },
  )
}
