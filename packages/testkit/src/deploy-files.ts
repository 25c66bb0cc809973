import { readFile } from 'node:fs/promises'
import { fileURLToPath } from 'node:url'

export function deployPath(name = ''): string {
  return fileURLToPath(new URL(`../../../deploy/${name}`, import.meta.url))
}

/** A shipped file, with the changes that an operator would make. Throws if it lacks a text to replace. */
export async function deployFile(name: string, changes: Record<string, string> = {}): Promise<string> {
  let text = await readFile(deployPath(name), 'utf8')
  for (const [shipped, local] of Object.entries(changes)) {
    if (!text.includes(shipped)) throw new Error(`deploy/${name} no longer holds "${shipped}".`)
    text = text.replaceAll(shipped, local)
  }
  return text
}
