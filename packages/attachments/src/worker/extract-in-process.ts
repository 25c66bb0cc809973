import { fork } from 'node:child_process'
import path from 'node:path'
import type { Source } from '../detect.ts'
import { AttachmentError, type AttachmentErrorReason } from '../errors.ts'
import type { Document } from '../paging.ts'

export interface Job {
  source: Source
  maxMemoryMb: number
}

export type Outcome = { document: Document } | { reason: AttachmentErrorReason; problem: string }

interface Bounds {
  timeoutMs: number
  maxMemoryMb: number
  signal: AbortSignal
}

/** Settles only once the process is gone, so that the limit on processes holds. */
export function extractInProcess(
  source: Source,
  { timeoutMs, maxMemoryMb, signal }: Bounds,
): Promise<Document> {
  signal.throwIfAborted()
  // The file is beside this one, both as source and in a bundle.
  const extension = path.extname(import.meta.url)
  const child = fork(new URL(`./attachment-process${extension}`, import.meta.url), {
    // V8's top compiler would take a tenth of a small memory limit, for code that reads one file.
    execArgv: ['--disallow-code-generation-from-strings', '--no-turbofan'],
    // The server's environment holds its secrets.
    env: {},
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  })

  return new Promise((resolve, reject) => {
    let result: Document | AttachmentError | undefined
    const end = (first: Document | AttachmentError): void => {
      result ??= first
      child.kill('SIGKILL')
    }
    const abort = (): void => end(signal.reason)
    const timer = setTimeout(() => {
      end(
        new AttachmentError(
          'timeout',
          `Reading the file took longer than the limit of ${timeoutMs / 1000} s.`,
        ),
      )
    }, timeoutMs)
    signal.addEventListener('abort', abort)

    child.on('message', (outcome: Outcome) => {
      if (!('document' in outcome)) return end(new AttachmentError(outcome.reason, outcome.problem))
      // A copy, or the cache would hold the whole message buffer that the text is a view of.
      end({ ...outcome.document, utf8: Buffer.from(outcome.document.utf8) })
    })
    child.on('error', (cause) => end(failedToRun(cause)))
    child.on('close', (code, killedBy) => {
      clearTimeout(timer)
      signal.removeEventListener('abort', abort)
      result ??=
        killedBy === 'SIGKILL' || killedBy === 'SIGABRT'
          ? new AttachmentError(
              'too_large',
              `Reading the file needs more than the limit of ${maxMemoryMb} MB of memory.`,
            )
          : failedToRun(new Error(`The process ended with ${killedBy ?? code}`))
      if (result instanceof AttachmentError) reject(result)
      else resolve(result)
    })
    // A failed write means that the process has ended, and `close` tells why.
    child.once('spawn', () => child.send({ source, maxMemoryMb } satisfies Job, () => {}))
  })
}

function failedToRun(cause: Error): AttachmentError {
  return new AttachmentError('unavailable', 'The process that reads attachments failed to run.', { cause })
}
