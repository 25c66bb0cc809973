import { replaceFile } from '@openagentemail/policy'
import * as v from 'valibot'
import { isJsonObject, type JsonObject } from '../protocol/json.ts'
import { followJsonFile } from './json-file.ts'

/** Entries stay as they were read, so that what we do not know is written back untouched. */
export interface State extends JsonObject {
  clients: JsonObject
  refresh: JsonObject
}

const ClientRecord = v.object({
  client_id_issued_at: v.fallback(v.number(), 0),
  client_name: v.fallback(v.string(), ''),
  redirect_uris: v.array(v.string()),
  token_endpoint_auth_method: v.nullish(v.string()),
  client_secret: v.nullish(v.string()),
})

/** What a refresh record and an access token both hold. The shim names no user; `exp` is in Unix seconds. */
export const Session = v.object({
  cid: v.string(),
  scp: v.nullish(v.array(v.string()), []),
  aud: v.nullish(v.string(), null),
  sub: v.nullish(v.string()),
  exp: v.number(),
})

export type ClientRecord = v.InferOutput<typeof ClientRecord>
export type Session = v.InferOutput<typeof Session>

export interface StateFile {
  read(): State
  /** Saves what `change` makes of the latest state, one change at a time. If it rejects, nothing changed. */
  update(change: (state: State) => State): Promise<void>
}

export function openStateFile(
  path: string,
  inTurn: (change: () => Promise<void>) => Promise<void> = (change) => change(),
): StateFile {
  let queue: Promise<unknown> = Promise.resolve()
  const read = followJsonFile(path, (content): State => {
    const { clients = {}, refresh = {} } = content
    if (isJsonObject(clients) && isJsonObject(refresh)) return { ...content, clients, refresh }
    throw new Error(`${path}: "clients" and "refresh" must be objects. Repair it or move it away.`)
  })

  async function apply(change: (state: State) => State): Promise<void> {
    const before = read()
    const after = change(before)
    if (after === before) return
    try {
      await replaceFile(path, JSON.stringify(after))
    } catch (error) {
      // If only the last sync failed, the file shows a token as spent whose successor nobody will get.
      if (read() !== before) await replaceFile(path, JSON.stringify(before)).catch(() => {})
      throw error
    }
  }

  return {
    read,
    update(change) {
      const done = queue.then(() => inTurn(() => apply(change)))
      queue = done.catch(() => {})
      return done
    },
  }
}

export function clientIn(state: State, id: string): ClientRecord | undefined {
  const result = v.safeParse(ClientRecord, state.clients[id])
  return result.success ? result.output : undefined
}

export function sessionIn(state: State, hash: string): Session | undefined {
  const result = v.safeParse(Session, state.refresh[hash])
  return result.success ? result.output : undefined
}

export function without(entries: JsonObject, isDropped: (key: string) => boolean): JsonObject {
  return Object.fromEntries(Object.entries(entries).filter(([key]) => !isDropped(key)))
}
