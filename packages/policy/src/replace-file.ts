import { randomUUID } from 'node:crypto'
import { mkdir, open, realpath, rename, rm } from 'node:fs/promises'
import { dirname } from 'node:path'

/** Resolves once the new content is on disk, with mode 0600. A crash at any point leaves the old file or the new one. */
export async function replaceFile(path: string, text: string): Promise<void> {
  // Renaming over a symbolic link would leave the real file behind.
  const target = await realpath(path).catch(() => path)
  const temporary = `${target}.${randomUUID()}.tmp`
  await mkdir(dirname(target), { recursive: true, mode: 0o700 })
  try {
    await writeAndSync(temporary, 'wx', text)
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
