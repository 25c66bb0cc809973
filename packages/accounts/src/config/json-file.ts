import { randomUUID } from 'node:crypto'
import {
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs'
import { dirname } from 'node:path'
import { ApiError, SetupError } from '@openagentemail/tool-schema'
import * as v from 'valibot'
import { DEFAULT_FOLDER } from '../settings.ts'

export interface JsonFile<Schema extends v.GenericSchema> {
  /** The content as it is now, the same object until the file changes. Undefined: no file. Throws a SetupError. */
  read(): v.InferOutput<Schema> | undefined
  /** Changes the file as written, so that unknown fields stay. Atomic, with mode 0600. */
  edit(blank: v.InferInput<Schema>, change: (written: v.InferInput<Schema>) => void): void
}

function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code
}

/** No message quotes the content, which holds passwords. */
export function jsonFile<Schema extends v.GenericSchema>(path: string, schema: Schema): JsonFile<Schema> {
  let last: { version: string; content: v.InferOutput<Schema> } | undefined

  function written(): unknown {
    try {
      return JSON.parse(new TextDecoder().decode(readFileSync(path)))
    } catch (error) {
      const code = codeOf(error)
      throw new SetupError(code ? `${path} cannot be read (${code}).` : `${path} is not valid JSON in UTF-8.`)
    }
  }

  function checked(content: unknown): v.InferOutput<Schema> {
    const message = ({ input, expected }: v.BaseIssue<unknown>): string =>
      input === undefined ? 'is required' : `must be ${expected}`
    const result = v.safeParse(schema, content, { message, abortEarly: true })
    if (result.success) return result.output
    const [issue] = result.issues
    throw new SetupError(`${path}: ${v.getDotPath(issue) ?? 'the content'} ${issue.message}.`)
  }

  function read(): v.InferOutput<Schema> | undefined {
    const stats = statsOf(path)
    if (!stats) return undefined
    const version = `${stats.ino} ${stats.size} ${stats.ctimeMs}`
    if (last?.version !== version) last = { version, content: checked(written()) }
    return last.content
  }

  return {
    read,
    edit(blank, change) {
      const content = read() ? (written() as v.InferInput<Schema>) : blank
      change(content)
      checked(content)
      try {
        replace(path, `${JSON.stringify(content, null, 2)}\n`)
      } catch (error) {
        throw new ApiError('unavailable', `Nothing was saved: ${path} cannot be written (${codeOf(error)}).`)
      }
      last = undefined
    },
  }
}

/** Out of reach is not missing, as a missing clients.json means full access. But only root can enter the default folder. */
function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false })
  } catch (error) {
    if (path.startsWith(DEFAULT_FOLDER)) return undefined
    throw new SetupError(`${path} cannot be read (${codeOf(error)}).`)
  }
}

function replace(path: string, text: string): void {
  // Renaming over a symbolic link would leave the real file behind.
  const target = existsSync(path) ? realpathSync(path) : path
  const temporary = `${target}.${randomUUID()}.tmp`
  mkdirSync(dirname(target), { recursive: true, mode: 0o700 })
  try {
    writeFileSync(temporary, text, { mode: 0o600, flush: true })
    renameSync(temporary, target)
  } finally {
    rmSync(temporary, { force: true })
  }
}
