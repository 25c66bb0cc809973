import { readFileSync, statSync } from 'node:fs'
import { type JsonObject, parseJsonObject } from '../protocol/json.ts'

/**
 * Reads a file that its owner may edit while we run, again only when it has changed.
 * A missing or empty file reads as `{}`; a damaged one throws, now and on every use.
 */
export function followJsonFile<T>(path: string, interpret: (content: JsonObject) => T): () => T {
  let cached: { version: string; value: T } | undefined

  function read(): T {
    const stats = statSync(path, { throwIfNoEntry: false })
    const version = `${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`
    if (cached?.version !== version) {
      const content = stats?.size ? parseJsonObject(readFileSync(path)) : {}
      if (!content) throw new Error(`${path} is not a JSON object. Repair it or move it away.`)
      cached = { version, value: interpret(content) }
    }
    return cached.value
  }

  read()
  return read
}
