import type { Check } from '@openagentemail/tool-schema'
import { withoutParameters } from '../database/errors.ts'

export type Finding = Omit<Check, 'name'>

export function pass(detail: string): Finding {
  return { status: 'pass', detail }
}

export function skip(detail: string): Finding {
  return { status: 'skip', detail }
}

export function warn(detail: string, remedy: string): Finding {
  return { status: 'warn', detail, remedy }
}

export function fail(detail: string, remedy: string): Finding {
  return { status: 'fail', detail, remedy }
}

/** A check that throws has failed, and the others still run. */
export async function check(
  name: string,
  remedy: string,
  look: () => Finding | Promise<Finding>,
): Promise<Check> {
  try {
    return { name, ...(await look()) }
  } catch (error) {
    // drizzle's own message lists a query's parameters.
    return { name, ...fail((withoutParameters(error) as Error).message, remedy) }
  }
}
