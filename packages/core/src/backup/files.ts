import fs from 'node:fs'
import path from 'node:path'
import { SetupError } from '@openagentemail/tool-schema'
import { syncPath } from '../database/embedded/pglite.ts'
import { refusal } from './archive.ts'

/** Small files that belong with the database, by a name that is the same on every machine. An archive holds no paths. */
export type FilePaths = Record<string, string>

export interface StagedFiles {
  putInPlace(): void
  discard(): void
}

function contentOf(file: string): string | undefined {
  try {
    return fs.readFileSync(file, 'base64')
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    if (code === 'ENOENT') return undefined
    throw new SetupError(`${file} cannot be read (${code}).`)
  }
}

export function readFiles(paths: FilePaths): Record<string, string> {
  return Object.fromEntries(
    Object.entries(paths).flatMap(([name, file]) => {
      const content = contentOf(file)
      return content === undefined ? [] : [[name, content]]
    }),
  )
}

/** Writes each file beside its place, so that one which cannot be written stops the restore before it changes anything. */
export function stageFiles(files: Record<string, string>, paths: FilePaths, replace: boolean): StagedFiles {
  const targets: string[] = []
  const staged = (target: string): string => `${target}.restoring`
  const discard = (): void => {
    for (const target of targets) fs.rmSync(staged(target), { force: true })
  }
  for (const [name, file] of Object.entries(paths)) {
    const content = files[name]
    try {
      const present = contentOf(file)
      if (content === undefined || content === present) continue
      if (present !== undefined && !replace)
        throw refusal(`${file} differs from the one in the backup. Add --replace to overwrite it.`)
      // Renaming over a symbolic link would leave the real file behind.
      const target = present === undefined ? file : fs.realpathSync(file)
      fs.mkdirSync(path.dirname(target), { recursive: true, mode: 0o700 })
      fs.writeFileSync(staged(target), content, { encoding: 'base64', mode: 0o600, flush: true })
      targets.push(target)
    } catch (error) {
      discard()
      if (error instanceof SetupError) throw error
      throw refusal(`${file} cannot be written (${(error as NodeJS.ErrnoException).code}).`)
    }
  }
  return {
    discard,
    putInPlace() {
      for (const target of targets) {
        try {
          fs.renameSync(staged(target), target)
          syncPath(path.dirname(target))
        } catch (error) {
          throw new SetupError(
            `The database is loaded, but ${target} cannot be replaced (${(error as Error).message}). Mend that, and restore again.`,
          )
        }
      }
    },
  }
}
