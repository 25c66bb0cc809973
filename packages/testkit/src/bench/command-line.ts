import { parseArgs } from 'node:util'
import { installed } from '../peers/installed.ts'
import { embedded, engines, postgresql } from '../storage.ts'
import type { Options } from './suite.ts'
import { type Listing, SUITES } from './suites.ts'

const SERVERS = ['embedded', 'postgresql', 'mailpit']

export function help(): string {
  const suites = Object.entries(SUITES).map(
    ([name, { about, only }]) =>
      `  ${name.padEnd(13)}${about}${only ? `\n${' '.repeat(17)}--only: ${only}` : ''}`,
  )
  return `Usage: npm run bench -- [SUITE…] [options]

Starts servers of its own, checks their answers, and prints Markdown tables.
With no suite it runs standard. "all" is every suite but growth.

${suites.join('\n')}

  --only A,B     run only these parts of a suite
  --engine A,B   ${SERVERS.join(', ')} (default: those installed)
  --scale N      multiply sizes and durations, such as by 0.1 (default 1)
  --messages N   standard: messages to store first (default 1000)
  --seconds N    standard and growth: length of each timed phase (default 5)
  --timeout N    standard and growth: seconds after which a server's run is given up

Exit status: 0 all answers right, 1 some answer wrong or failed, 2 bad usage.`
}

function known(what: string, names: string[], allowed: string[]): void {
  const unknown = names.find((name) => !allowed.includes(name))
  if (unknown !== undefined)
    throw new Error(`There is no ${what} "${unknown}". Choose from ${allowed.join(', ')}.`)
}

function serversOf(list?: string): Pick<Options, 'engines' | 'mailpit'> {
  if (list === undefined) return { engines: engines(), mailpit: installed('mailpit') }
  const names = list.toLowerCase().split(',')
  known('engine', names, SERVERS)
  const chosen = [embedded, postgresql].filter(({ name }) => names.includes(name.toLowerCase()))
  return { engines: chosen, mailpit: names.includes('mailpit') }
}

/** Gives nothing when help is asked for. */
export function readCommandLine(
  args: string[],
): { suites: Array<[string, Listing]>; options: Options } | undefined {
  const text = { type: 'string' } as const
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      only: text,
      engine: text,
      scale: text,
      messages: text,
      seconds: text,
      timeout: text,
      help: { type: 'boolean', short: 'h' },
    },
  })
  const { only, engine, scale = '1', help: wantsHelp, ...blackBox } = values
  if (wantsHelp) return undefined

  known('suite', positionals, [...Object.keys(SUITES), 'all'])
  const names = positionals.length > 0 ? positionals : ['standard']
  const suites = Object.entries(SUITES).filter(
    ([name]) => names.includes(name) || (names.includes('all') && name !== 'growth'),
  )
  const whole = only && suites.find(([, listing]) => !listing.only)
  if (whole) throw new Error(`The suite ${whole[0]} does not take --only.`)
  if (!(Number(scale) > 0 && Number.isFinite(Number(scale))))
    throw new Error('--scale must be a number above 0.')
  return { suites, options: { ...serversOf(engine), scale: Number(scale), only: only?.split(','), blackBox } }
}
