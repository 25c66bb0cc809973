import { readFileSync, type Stats, statSync } from 'node:fs'
import { replaceFile } from '@openagentemail/policy'
import { ApiError, SetupError } from '@openagentemail/tool-schema'
import * as v from 'valibot'
import { DEFAULT_FOLDER } from '../settings.ts'
import { lockFile } from './file-lock.ts'

export interface JsonFile<Schema extends v.GenericSchema> {
  /** The content as it is now, the same object until the file changes. Undefined: no file. Throws a SetupError. */
  read(): v.InferOutput<Schema> | undefined
  /** Changes the file as written, so that unknown fields stay. Atomic, and one change at a time among all processes. */
  edit<Result>(
    blank: v.InferInput<Schema>,
    change: (written: v.InferInput<Schema>) => Result,
  ): Promise<Result>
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

  function refuseToSave(error: unknown): never {
    throw new ApiError('unavailable', `Nothing was saved: ${path} cannot be written (${codeOf(error)}).`)
  }

  return {
    read,
    async edit(blank, change) {
      const unlock = await lockFile(path).catch(refuseToSave)
      try {
        const content = read() ? (written() as v.InferInput<Schema>) : blank
        const result = change(content)
        checked(content)
        await replaceFile(path, `${JSON.stringify(content, null, 2)}\n`).catch(refuseToSave)
        return result
      } finally {
        last = undefined
        await unlock()
      }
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
