// Behind `npm run bench`. Tables go to standard output, and progress to standard error.
import { installed } from '../peers/installed.ts'
import { help, readCommandLine } from './command-line.ts'
import { heading } from './heading.ts'
import { reasonOf, type Table, toMarkdown } from './markdown.ts'

async function main(args: string[]): Promise<void> {
  const command = readCommandLine(args)
  if (!command) return console.log(help())
  const { suites, options } = command
  console.log(await heading(options))
  for (const [name, { run, needs = [] }] of suites) {
    if (!installed(...needs)) continue
    console.error(`Measuring ${name}…`)
    const started = Date.now()
    const tables = await run(options).catch((error): Table[] => [
      { title: name, rows: [], failures: [reasonOf(error)] },
    ])
    for (const table of tables) console.log(toMarkdown(table))
    if (tables.some(({ failures }) => failures?.length)) process.exitCode = 1
    console.error(`${name} took ${Math.round((Date.now() - started) / 1000)} s.`)
  }
}

await main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(`bench: ${reasonOf(error)} (see --help)`)
  process.exitCode = 2
})
