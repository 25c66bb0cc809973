import { createInterface } from 'node:readline'
import { Writable } from 'node:stream'
import { SetupError } from '@openagentemail/tool-schema'

export interface Prompt {
  /** Asks a person. A script is told to use `flag`, so that its piped password is never taken for an answer. */
  ask(question: string, flag: string): Promise<string>
  /** Typed unseen, or the next line of standard input. Empty if there is none. */
  secret(question: string): Promise<string>
  close(): void
}

export function openPrompt(): Prompt {
  const terminal = Boolean(process.stdin.isTTY)
  let echo = false
  const output = new Writable({
    write(chunk, _, done) {
      if (echo) process.stderr.write(chunk)
      done()
    },
  })
  const reader = createInterface({ input: process.stdin, output, terminal, historySize: 0 })
  reader.on('SIGINT', () => process.exit(130))
  const lines = reader[Symbol.asyncIterator]()

  async function answer(question: string, shown: boolean): Promise<string> {
    if (terminal) {
      echo = true
      reader.setPrompt(`${question}: `)
      reader.prompt()
      echo = shown
    }
    const { value = '' } = await lines.next()
    if (terminal && !shown) process.stderr.write('\n')
    echo = false
    return value
  }

  return {
    async ask(question, flag) {
      if (!terminal) throw new SetupError(`Give ${flag}, or run this in a terminal.`)
      return (await answer(question, true)).trim()
    },
    secret: (question) => answer(question, false),
    close: () => reader.close(),
  }
}
