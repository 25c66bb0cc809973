import { isDeepStrictEqual } from 'node:util'

export type Schema = boolean | Keywords

interface Keywords {
  [keyword: string]: unknown
  $ref?: string
  type?: string | string[]
  anyOf?: Schema[]
  enum?: unknown[]
  properties?: Record<string, Schema>
  additionalProperties?: Schema
  required?: string[]
  items?: Schema
}

export interface Tool {
  name: string
  inputSchema: Schema
}

const ANNOTATIONS = [
  '$schema',
  '$defs',
  'definitions',
  'title',
  'description',
  'default',
  'examples',
  'deprecated',
]
const FLOORS = ['minLength', 'minItems', 'minProperties']
const CEILINGS = ['maxLength', 'maxItems', 'maxProperties']
const NUMBER_BOUNDS = ['minimum', 'exclusiveMinimum', 'maximum', 'exclusiveMaximum']
const STRUCTURE = ['type', 'enum', 'properties', 'additionalProperties', 'required', 'items']
const UNDERSTOOD = [...ANNOTATIONS, ...FLOORS, ...CEILINGS, ...NUMBER_BOUNDS, ...STRUCTURE]

/** Every way in which `tools` may refuse a call that the recorded tool took. */
export function toolLosses(recorded: Tool, tools: Tool[]): string[] {
  const tool = tools.find(({ name }) => name === recorded.name)
  if (!tool) return ['the tool is gone']
  const [rootBefore, rootNow] = [recorded.inputSchema, tool.inputSchema]

  function losses(before: Schema, now: Schema, path: string): string[] {
    const offered = alternatives(now, rootNow)
    return alternatives(before, rootBefore).flatMap((old) => {
      const candidates = offered.filter(({ type }) => covers(type, old.type))
      const attempts = candidates.map((candidate) => [
        ...narrowings(old, candidate).map((narrowing) => `${path}: ${narrowing}`),
        ...lossesWithin(old, candidate, path),
      ])
      const [closest] = attempts.sort((a, b) => a.length - b.length)
      return closest ?? [`${path}: no longer takes ${old.type ?? 'any value'}`]
    })
  }

  function lossesWithin(before: Keywords, now: Keywords, path: string): string[] {
    const required = (now.required ?? []).filter((name) => !before.required?.includes(name))
    const parts = (['items', 'additionalProperties'] as const).filter((part) => now[part] !== undefined)
    return [
      ...required.map((name) => `${path}.${name}: is newly required`),
      ...Object.entries(before.properties ?? {}).flatMap(([name, old]) => {
        const kept = now.properties?.[name]
        return kept === undefined ? [`${path}.${name}: is gone`] : losses(old, kept, `${path}.${name}`)
      }),
      ...parts.flatMap((part) =>
        losses(before[part] ?? true, now[part] ?? true, path + (part === 'items' ? '[]' : '.*')),
      ),
    ]
  }

  return losses(rootBefore, rootNow, '$')
}

/** A schema as a list of choices, each with one type at most and with no `$ref`, `anyOf` or `const`. */
function alternatives(schema: Schema, root: Schema): Keywords[] {
  if (typeof schema === 'boolean') return schema ? [{}] : []
  const { $ref, anyOf, const: only, ...rest } = schema
  const own = only === undefined ? rest : { ...rest, enum: [only] }
  const branches = $ref === undefined ? anyOf : [resolve($ref, root)]
  const choices = branches?.flatMap((branch) => alternatives(branch, root)) ?? [{}]
  return choices.flatMap((choice) => {
    const merged = { ...choice, ...own }
    return [merged.type].flat().map((type) => ({ ...merged, type }))
  })
}

function resolve(ref: string, root: Schema): Schema {
  const keys = ref.split('/').slice(1)
  const target = keys.reduce<unknown>((parent, key) => (parent as Keywords | undefined)?.[key], root)
  if (!ref.startsWith('#') || target === undefined) throw new Error(`Cannot resolve $ref ${ref}.`)
  return target as Schema
}

function covers(type: Keywords['type'], old: Keywords['type']): boolean {
  return type === undefined || type === old || (type === 'number' && old === 'integer')
}

function narrowings(before: Keywords, now: Keywords): string[] {
  const isInteger = before.type === 'integer'
  const tightened = [
    ...FLOORS.filter((key) => Number(now[key] ?? 0) > Number(before[key] ?? 0)),
    ...CEILINGS.filter((key) => Number(now[key] ?? Infinity) < Number(before[key] ?? Infinity)),
    ...NUMBER_BOUNDS.filter((key) => key in now && !staysWithin(before, key, Number(now[key]), isInteger)),
    ...(now.enum && !before.enum?.every((value) => isAmong(value, now.enum)) ? ['enum'] : []),
    // One pattern cannot be proved wider than another, so such keywords may only stay or go.
    ...Object.keys(now).filter(
      (key) => !UNDERSTOOD.includes(key) && !isDeepStrictEqual(now[key], before[key]),
    ),
  ]
  return tightened.map(
    (key) => `${key} was ${JSON.stringify(before[key]) ?? 'unset'}, and is ${JSON.stringify(now[key])}`,
  )
}

/** Whether every number that `before` takes meets the bound. An upper bound is a lower one, mirrored. */
function staysWithin(before: Keywords, keyword: string, bound: number, isInteger: boolean): boolean {
  const [sign, inclusive, exclusive] = keyword.endsWith('inimum')
    ? [1, before.minimum, before.exclusiveMinimum]
    : [-1, before.maximum, before.exclusiveMaximum]
  const mirrored = (limit: unknown): number => (limit === undefined ? -Infinity : sign * Number(limit))
  const above = mirrored(exclusive)
  const least = Math.max(mirrored(inclusive), isInteger ? Math.floor(above) + 1 : above)
  if (!keyword.startsWith('exclusive')) return least >= sign * bound
  return least > sign * bound || above >= sign * bound
}

function isAmong(value: unknown, values: unknown[] = []): boolean {
  return values.some((candidate) => isDeepStrictEqual(candidate, value))
}
