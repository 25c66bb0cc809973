const TERMINAL_EVERY_MS = 250
const LOG_EVERY_MS = 10_000

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`
}

/** Passes the chunks on, and tells standard error how far they have got. */
export async function* withProgress(
  chunks: AsyncIterable<Uint8Array>,
  verb: string,
  total?: number,
): AsyncGenerator<Uint8Array> {
  const { stderr } = process
  let bytes = 0
  const timer = setInterval(
    () => {
      const line = `${verb} ${megabytes(bytes)}${total ? ` of ${megabytes(total)}` : ''}`
      stderr.write(stderr.isTTY ? `\r${line}` : `${line}\n`)
    },
    stderr.isTTY ? TERMINAL_EVERY_MS : LOG_EVERY_MS,
  ).unref()
  try {
    for await (const chunk of chunks) {
      bytes += chunk.length
      yield chunk
    }
  } finally {
    clearInterval(timer)
    if (stderr.isTTY) stderr.write('\r\x1b[K')
  }
}
