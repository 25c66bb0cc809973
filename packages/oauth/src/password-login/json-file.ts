import { randomUUID } from 'node:crypto'
import { readFileSync, statSync } from 'node:fs'
import { mkdir, open, realpath, rename, rm } from 'node:fs/promises'
import { dirname } from 'node:path'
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

/** Resolves once the new content is on disk. A crash at any point leaves the old file or the new one. */
export async function replaceJsonFile(path: string, content: JsonObject): Promise<void> {
  // Renaming over a symbolic link would leave the real file behind.
  const target = await realpath(path).catch(() => path)
  const temporary = `${target}.${randomUUID()}.tmp`
  await mkdir(dirname(target), { recursive: true, mode: 0o700 })
  try {
    await writeAndSync(temporary, 'wx', JSON.stringify(content))
    await rename(temporary, target)
  } catch (error) {
    await rm(temporary, { force: true })
    throw error
  }
  // The rename is durable only with its folder, which Windows cannot sync.
  if (process.platform !== 'win32') await writeAndSync(dirname(target), 'r')
}

async function writeAndSync(path: string, flags: string, text?: string): Promise<void> {
  const file = await open(path, flags, 0o600)
  try {
    if (text) await file.writeFile(text)
    await file.sync()
  } finally {
    await file.close()
  }
}
