import * as v from 'valibot'
import { described } from './fields.ts'

/** Settings arrive as environment text. A program that embeds a package may pass plain values. */
export type SettingValues = Readonly<Record<string, string | number | boolean | undefined>>
export type SettingsOf<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>

type Reader<Value> = v.GenericSchema<string, Value>

/** A fault in the set-up that its operator can mend. It is shown as one message, without a stack. */
export class SetupError extends Error {
  override readonly name = 'SetupError'
}

export function setting<Value>(
  reader: Reader<Value>,
  fallback: string | number | boolean,
  meaning: string,
): v.OptionalSchema<Reader<Value>, string> {
  return v.optional(described(reader, meaning), String(fallback))
}

export function optionalSetting<Value>(
  reader: Reader<Value>,
  meaning: string,
): v.OptionalSchema<Reader<Value>, undefined> {
  return v.optional(described(reader, meaning))
}

export const anyText: Reader<string> = v.string()

export function wholeNumber(min = 0, max = 1_000_000_000): Reader<number> {
  const allowed = `must be a whole number from ${min} to ${max}`
  return v.pipe(
    v.string(),
    v.trim(),
    v.digits(allowed),
    v.transform(Number),
    v.minValue(min, allowed),
    v.maxValue(max, allowed),
  )
}

export function oneOf<const Choice extends string>(...choices: Choice[]): Reader<Choice> {
  return v.pipe(
    v.string(),
    v.trim(),
    v.toLowerCase(),
    v.picklist(choices, `must be one of ${choices.join(', ')}`),
  )
}

export const flag: Reader<boolean> = v.pipe(
  oneOf('true', 'false', '1', '0', 'on', 'off'),
  v.transform((word) => ['true', '1', 'on'].includes(word)),
)

export function listOf<Value>(item: Reader<Value>): Reader<Value[]> {
  return v.pipe(
    v.string(),
    v.transform((list) => list.split(',').flatMap((entry) => entry.trim() || [])),
    v.array(item),
  )
}

/** Without a trailing slash. */
export const httpUrl: Reader<string> = v.pipe(
  v.string(),
  v.trim(),
  v.check((url) => /^https?:\/\//i.test(url) && URL.canParse(url), 'must be an http:// or https:// URL'),
  v.transform((url) => new URL(url).href.replace(/\/+$/, '')),
)

/** Blank values count as unset. A refusal never repeats the value, which may be a secret. */
export function readSettings<Entries extends v.ObjectEntries>(
  entries: Entries,
  values: SettingValues,
): SettingsOf<Entries> {
  const given = Object.keys(entries).flatMap((name) => {
    const value = String(values[name] ?? '').replace(/\r$/, '')
    return value.trim() ? [[name, value]] : []
  })
  const result = v.safeParse(v.object(entries), Object.fromEntries(given), { abortPipeEarly: true })
  if (result.success) return result.output
  throw new SetupError(result.issues.map((issue) => `${issue.path?.[0].key} ${issue.message}.`).join('\n'))
}
