import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { createClient } from '@openagentemail/client'
import { startServer } from '@openagentemail/testkit/server'
import { emptyFolder, postgresql } from '@openagentemail/testkit/storage'
import { afterAll, beforeAll, vi } from 'vitest'

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 50 })
export const times = (count, call) => Promise.all(Array.from({ length: count }, (_, n) => call(n)))
export const as = (server, token) => createClient({ url: server.url, token })

/** One sample's value, by its name and labels as they are printed. */
export async function metric(server, sample) {
  const text = await (await server.request('GET', '/metrics', { token: server.env.API_KEYS })).text()
  const line = text.split('\n').find((line) => line.startsWith(`${sample} `))
  return line && Number(line.slice(sample.length))
}

export function untilParked(server, count = 1) {
  return vi.waitUntil(async () => (await metric(server, 'oae_waits_parked')) === count, 60_000)
}

/** Processes that start at the same moment on one empty database, each with a DATA_DIR of its own. */
export async function startReplicas(count, env = {}) {
  const database = await postgresql.create()
  const folders = await times(count, emptyFolder)
  const replicas = await times(count, (n) =>
    startServer({ env, storage: { settings: { ...database.settings, ...folders[n].settings } } }),
  )
  return Object.assign(replicas, {
    postgres: database.postgres,
    async [Symbol.asyncDispose]() {
      for (const part of [...replicas, ...folders, database]) await part[Symbol.asyncDispose]()
    },
  })
}

/**
 * Two replicas for a suite, `a` and `b`, and `front`: a balancer that never sends two requests running to the same one.
 * `settings` gets the balancer's URL.
 */
export function useReplicas(settings) {
  const cluster = {}
  let replicas
  let turn = 0
  const balancer = createServer((incoming, outgoing) => {
    const { method, headers, url } = incoming
    const onward = request(replicas[turn++ % 2].url + url, { method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    )
    incoming.pipe(onward.on('error', () => outgoing.destroy()))
  })
  beforeAll(async () => {
    await once(balancer.listen(0, '127.0.0.1'), 'listening')
    const url = `http://127.0.0.1:${balancer.address().port}`
    replicas = await startReplicas(2, await settings(url))
    const [a, b] = replicas
    const send = (method, path, { body }) =>
      fetch(url + path, {
        method,
        body: JSON.stringify(body),
        headers: { 'content-type': 'application/json' },
      })
    Object.assign(cluster, {
      a,
      b,
      either: (n) => replicas[n % 2],
      front: { url, env: a.env, request: send },
    })
  })
  afterAll(async () => {
    balancer.close().closeAllConnections()
    await replicas?.[Symbol.asyncDispose]()
  })
  return cluster
}
