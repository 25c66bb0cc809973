import { type Rules, rules, SetupError } from '@openagentemail/tool-schema'
import * as v from 'valibot'
import type { Flags } from './commands.ts'

function flagOf(rule: string): string {
  return rule.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`)
}

export const ruleFlags = Object.keys(rules.entries).map(flagOf)

/** Only the rules that the flags name. A list given as `unset` is undefined. */
export function rulesIn(flags: Flags): Partial<Rules> {
  const given = Object.entries(rules.entries).flatMap(([rule, schema]) => {
    const typed = flags[flagOf(rule)]
    if (typed === undefined) return []
    if (typed === 'unset') return [[rule, undefined]]
    const parsed = v.safeParse(schema, rule === 'sendMode' ? typed : String(typed).split(','))
    if (!parsed.success) throw new SetupError(`--${flagOf(rule)} ${parsed.issues[0].message}.`)
    return [[rule, parsed.output]]
  })
  return Object.fromEntries(given)
}
