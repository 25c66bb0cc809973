/** Splits at LF alone. Not readline, which reads far ahead, and on newer Nodes also splits at U+2028 inside JSON. */
export async function* splitLines(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let unfinished = ''
  for await (const chunk of chunks) {
    const lines = chunk.split('\n')
    lines[0] = unfinished + lines[0]
    unfinished = lines.pop() as string
    yield* lines
  }
  if (unfinished) yield unfinished
}
