import { pipeline, type Readable } from 'node:stream'
import { createGunzip } from 'node:zlib'
import { SetupError } from '@openagentemail/tool-schema'
import * as v from 'valibot'
import { splitLines } from '../lines.ts'

export const FORMAT = 'openagentemail-backup'
export const FORMAT_VERSION = 1
const OPENING = `{"format":"${FORMAT}"`

const header = v.object({
  format: v.literal(FORMAT),
  version: v.literal(FORMAT_VERSION),
  migrations: v.pipe(v.number(), v.integer(), v.minValue(1)),
  takenAt: v.pipe(v.string(), v.isoTimestamp()),
  /** A server was running, and so went on to send what was in the outbox. */
  live: v.boolean(),
  /** Base64, by name. */
  files: v.record(v.string(), v.string()),
})
const entry = v.union([
  v.object({ table: v.string(), columns: v.array(v.string()), rows: v.array(v.string()) }),
  v.object({ totalRows: v.number(), sequences: v.record(v.string(), v.number()) }),
])

export type Header = v.InferOutput<typeof header>
export type Entry = v.InferOutput<typeof entry>

export function refusal(reason: string): SetupError {
  return new SetupError(`${reason} Nothing was changed.`)
}

export const damaged = (detail: string): SetupError => refusal(`This backup is damaged (${detail}).`)
export const cutOff = (): SetupError => refusal('This backup is cut off: its end is missing.')
export const tooNew = (): SetupError =>
  refusal('This backup is from a newer OpenAgentEmail. Restore it with that version, or a later one.')
const notABackup = (): SetupError => refusal('This is not an OpenAgentEmail backup.')

async function* textOf(archive: Readable): AsyncGenerator<string> {
  const unpacked = pipeline(archive, createGunzip({ chunkSize: 2 ** 18 }), () => {})
  let start = ''
  try {
    for await (const chunk of unpacked.setEncoding('utf8')) {
      start += chunk.slice(0, OPENING.length - start.length)
      if (!OPENING.startsWith(start)) throw notABackup()
      yield chunk
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    if (code === 'Z_BUF_ERROR') throw cutOff()
    if (message === 'incorrect header check' && !start) throw notABackup()
    throw code?.startsWith('Z_') ? damaged(message) : error
  }
}

function parse<Schema extends v.GenericSchema>(schema: Schema, line: string): v.InferOutput<Schema> {
  try {
    return v.parse(schema, JSON.parse(line))
  } catch {
    // The parser's own message would quote the line, which holds secrets.
    throw damaged('a line cannot be read')
  }
}

/** The checksum comes last, so nothing is to be trusted until `entries` has ended. */
export async function openArchive(archive: Readable): Promise<Header & { entries: AsyncGenerator<Entry> }> {
  const lines = splitLines(textOf(archive))
  const first = await lines.next()
  if (first.done) throw cutOff()
  if (parse(v.object({ version: v.number() }), first.value).version > FORMAT_VERSION) throw tooNew()
  async function* entries(): AsyncGenerator<Entry> {
    for await (const line of lines) yield parse(entry, line)
  }
  return { ...parse(header, first.value), entries: entries() }
}
