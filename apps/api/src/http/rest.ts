import type { Caller, Notes } from '@openagentemail/policy'
import {
  type FileOutput,
  fields,
  type Operation,
  type OperationNamed,
  type OutputOf,
  openApiDocument,
  type StreamedFile,
  sessionOperations,
  streamedFile,
} from '@openagentemail/tool-schema'
import { nameTrace } from '../monitoring/trace.ts'
import { VERSION } from '../version.ts'
import { type JsonReader, jsonReader } from './body.ts'
import type { App, HttpContext, HttpDeps } from './context.ts'
import { download } from './download.ts'
import { inputReader } from './rest-input.ts'
import { streamedDownload } from './streamed-download.ts'

// Node's fetch gives up after 300 s without a sign of life.
const SIGN_OF_LIFE_MS = 240_000

function whoAmI({ backend, accounts }: HttpDeps, caller: Caller): OutputOf<OperationNamed<'whoAmI'>> {
  const identity = caller.kind === 'identity' ? caller : undefined
  return {
    kind: caller.kind,
    address: identity?.mailbox.address,
    scopes: identity?.scopes ?? undefined,
    domains: backend.domains,
    tools: [...backend.toolsFor(caller).keys()],
    fencing: accounts.settings.UNTRUSTED_FENCING,
  }
}

/** Asked for only by calls that park. */
function parkingSignal(c: HttpContext): AbortSignal {
  const { outgoing } = c.env
  if (c.req.header('prefer') === 'processing') {
    const timer = setInterval(() => outgoing.writeProcessing(), SIGN_OF_LIFE_MS).unref()
    outgoing.once('close', () => clearInterval(timer))
  }
  return c.req.raw.signal
}

function mountOperation(
  app: App,
  operation: Operation,
  { backend, requireCaller, clientIp, log }: HttpDeps,
  readJson: JsonReader,
): void {
  const { method, path, status = 200 } = operation.route
  const readInput = inputReader(operation, readJson)

  app.on(method, path, async (c) => {
    const via = c.env.incoming.headers['x-oae-via'] === 'stdio' ? 'stdio' : 'rest'
    nameTrace(c.env.trace, operation, via)
    const caller = await requireCaller(c)
    const notes: Notes = {}
    let signal: AbortSignal | undefined
    const options = { via, notes, ip: clientIp(c), signal: () => (signal ??= parkingSignal(c)) } as const
    const output = await backend.run(caller, operation, await readInput(c), options).finally(() => {
      if (notes.waitTimeoutSec) c.header('X-OAE-Wait-Timeout-Sec', String(notes.waitTimeoutSec))
      if (notes.replayed) c.header('Idempotent-Replayed', 'true')
    })
    if (operation.output === fields.file) return download(c, output as FileOutput)
    if (operation.output === streamedFile) return streamedDownload(c, output as StreamedFile, log)
    if (status === 204) return c.body(null, status)
    return c.json(output as object, notes.existed ? 200 : status)
  })
}

/** `further` are operations with routes of their own, for the OpenAPI document. */
export function mountRest(app: App, deps: HttpDeps, further: Operation[] = []): void {
  const { backend, requireCaller } = deps
  const readJson = jsonReader(backend.maxBodyBytes)
  for (const operation of backend.operations) mountOperation(app, operation, deps, readJson)
  app.get(sessionOperations[0].route.path, async (c) => c.json(whoAmI(deps, await requireCaller(c))))

  let document: object | undefined
  app.get('/openapi.json', (c) => {
    document ??= openApiDocument([...backend.operations, ...sessionOperations, ...further], VERSION)
    return c.json(document)
  })
}
