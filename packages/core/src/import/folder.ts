import fs from 'node:fs'
import path from 'node:path'
import { text } from 'node:stream/consumers'
import { ApiError } from '@openagentemail/tool-schema'
import * as v from 'valibot'
import { splitLines } from '../lines.ts'

export const FILES = [
  'identities.json',
  'oauth.json',
  'webhooks.json',
  'delegations.json',
  'send-log.jsonl',
  'audit.jsonl',
] as const

type FileName = (typeof FILES)[number]

const BYTE_ORDER_MARKS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' }

function broken(where: string, cause: string): ApiError {
  return new ApiError('invalid_request', `${where}: ${cause}. Nothing was imported.`)
}

async function* textOf(file: string): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined
  try {
    for await (const chunk of fs.createReadStream(file)) {
      decoder ??= new TextDecoder(BYTE_ORDER_MARKS[chunk.toString('hex', 0, 2)])
      yield decoder.decode(chunk, { stream: true })
    }
  } catch (error) {
    throw broken(file, `cannot be read (${(error as NodeJS.ErrnoException).code})`)
  }
}

/** The parser's own message would quote the file. */
function notJson(where: string, error: unknown): ApiError {
  const position = / at position \d+/.exec((error as Error).message)?.[0] ?? ''
  return broken(where, `is not valid JSON${position}`)
}

function checked<Value>(where: string, schema: v.GenericSchema<never, Value>, json: unknown): Value {
  const result = v.safeParse(schema, json, { abortEarly: true })
  if (result.success) return result.output
  const [issue] = result.issues
  throw broken(where, `${v.getDotPath(issue) ?? 'the content'} ${issue.message}`)
}

/** A data folder of 0.x, which is only ever read. */
export class Folder {
  readonly path: string

  constructor(folder: string) {
    this.path = path.resolve(folder)
  }

  has(name: string): boolean {
    return fs.existsSync(path.join(this.path, name))
  }

  get holdsData(): boolean {
    return FILES.some((name) => this.has(name))
  }

  /** Undefined if the file is absent. */
  async json<Schema extends v.GenericSchema>(
    name: FileName,
    schema: Schema,
  ): Promise<v.InferOutput<Schema> | undefined> {
    if (!this.has(name)) return undefined
    const file = path.join(this.path, name)
    const content = await text(textOf(file))
    try {
      return checked(file, schema as never, JSON.parse(content))
    } catch (error) {
      throw error instanceof SyntaxError ? notJson(file, error) : error
    }
  }

  /** A crash can leave the last line unfinished, so that one alone may be no JSON. */
  async *lines<Schema extends v.GenericSchema>(
    name: FileName,
    schema: Schema,
    onTorn: (where: string) => void,
  ): AsyncGenerator<v.InferOutput<Schema>> {
    if (!this.has(name)) return
    const file = path.join(this.path, name)
    let torn: { where: string; error: SyntaxError } | undefined
    let number = 0
    for await (const line of splitLines(textOf(file))) {
      const where = `${file}, line ${++number}`
      if (!line.trim()) continue
      if (torn) throw notJson(torn.where, torn.error)
      try {
        yield checked(where, schema as never, JSON.parse(line))
      } catch (error) {
        if (!(error instanceof SyntaxError)) throw error
        torn = { where, error }
      }
    }
    if (torn) onTorn(torn.where)
  }
}
