import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import { pipeline } from 'node:stream/promises'
import { SetupError } from '@openagentemail/tool-schema'
import { PIPE } from './commands.ts'
import { megabytes, withProgress } from './progress.ts'

export type Save = (content: AsyncIterable<Uint8Array>) => Promise<void>

/** The file gets its name only once it is whole and on disk. */
async function writeWhole(file: string, content: AsyncIterable<Uint8Array>): Promise<void> {
  const partial = `${file}.${randomBytes(4).toString('hex')}.partial`
  const discard = (): void => fs.rmSync(partial, { force: true })
  const interrupt = (signal: NodeJS.Signals): void => {
    discard()
    process.kill(process.pid, signal)
  }
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt)
  try {
    await fs.promises.writeFile(partial, content, { flag: 'wx', mode: 0o600, flush: true })
    fs.renameSync(partial, file)
  } finally {
    discard()
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt)
  }
  console.error(`Saved ${file} (${megabytes(fs.statSync(file).size)}).`)
}

/** Refuses a wrong place now, before any work is done. */
export function saveTo(file: string, replace = false): Save {
  if (file === PIPE && process.stdout.isTTY) throw new SetupError('Pipe this to a program, or name a file.')
  const present = file === PIPE ? undefined : fs.statSync(file, { throwIfNoEntry: false })
  if (present && !present.isFile())
    throw new SetupError(`${file} is not a file. Name one, or ${PIPE} for a pipe.`)
  if (present && !replace) throw new SetupError(`${file} exists. Add --replace to overwrite it.`)

  return async (content) => {
    const counted = withProgress(content, 'Written')
    await (file === PIPE ? pipeline(counted, process.stdout) : writeWhole(file, counted)).catch(
      (error: Error) => {
        const reason = error.message === 'terminated' ? 'the server broke off' : error.message
        throw new SetupError(
          `${file === PIPE ? 'The output is incomplete' : `${file} was not saved`}: ${reason}`,
        )
      },
    )
  }
}
