import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { brotliCompressSync, constants } from 'node:zlib'
import { createClient } from '@openagentemail/client'
import { codeMail } from '@openagentemail/testkit/mail'
import { startSmtpPeer } from '@openagentemail/testkit/peers/smtp-peer'
import { runCli } from '@openagentemail/testkit/program'
import { ADMIN_KEY, startServer } from '@openagentemail/testkit/server'
import { agentOperations, pathFields } from '@openagentemail/tool-schema'
import { expect, vi } from 'vitest'
import { oauthClient } from '../owner.ts'
import { answerOf } from './answers.ts'

// Each gives an identity one of every thing that a route can name, so a new feature's data comes along by itself.
const furnishers = Object.values(import.meta.glob('../victims/*.ts', { eager: true }))
// These change with every start, or with the outbox.
const UNSTEADY = ['listAuditEvents', 'getOverview', 'listInboxes', 'listSent']
const SETTINGS = { MCP_PUBLIC_URL: 'https://mail.example.com', REST_RATE_PER_MIN: 0 }
const OUTSIDE = 'support@shop.example'

async function furnish(server) {
  const qa = await server.identity({ localpart: 'qa', name: 'Prüfung 検査' })
  const ops = await server.identity({ localpart: 'ops' })
  const { address, client } = qa
  const resources = {}
  for (const { furnish } of furnishers) Object.assign(resources, await furnish(server, qa, 'Stored'))

  await server.deliver(address, codeMail('482913', { headers: { 'Message-ID': '<code@shop.example>' } }))
  const [{ id }] = (await client.listMessages({ address })).messages
  await client.labelMessage({ address, id, add: ['billing'] })
  await client.waitForMessage({ address })
  await server.deliver([address, ops.address], {
    subject: 'Re: Verify your email',
    html: '<p>Größe: <a href="https://shop.example/confirm?t=1">confirm</a></p>',
    headers: { 'In-Reply-To': '<code@shop.example>' },
    // Longer than one stored chunk.
    attachment: { filename: 'all.bin', content: Buffer.alloc(600_000, Buffer.from([0, 255, 13, 10, 92])) },
  })
  await ops.client.updateTask({ id: resources['/v1/tasks'], state: 'completed', result: { done: true } })
  const mail = { from: address, to: OUTSIDE, subject: 'Later', text: 'Later.' }
  await client.sendMessage({ ...mail, sendAt: new Date(Date.now() + 86_400_000).toISOString() })
  await server.admin.setRules({ address, sendMode: 'approve-all', blockedSenders: ['rival.example'] })
  await client.sendMessage({ ...mail, subject: 'Held' })
  const { token: granted } = await (await oauthClient(server)).connect(address)

  const sender = await server.identity({ localpart: 'sender' })
  const queued = await sender.client.sendMessage({ ...mail, from: sender.address, subject: 'In the outbox' })
  await vi.waitUntil(async () => (await sender.client.getSent(queued)).recipients[0].response, 30_000)
  return { qa, ops, granted, resources }
}

/** Every read that the API has, and each message in full. */
async function questions(server, { qa, ops, granted, resources }) {
  const asked = []
  const asking = (token) =>
    createClient({
      url: server.url,
      token,
      async fetch(url, init) {
        const response = await fetch(url, init)
        if (response.ok) asked.push({ token, path: url.slice(server.url.length) })
        return response
      },
    })
  const [admin, own] = [asking(ADMIN_KEY), asking(qa.token)]
  for (const operation of agentOperations) {
    const { name, route, example } = operation
    if (route.method !== 'GET' || UNSTEADY.includes(name)) continue
    const field = pathFields(route).find((field) => field !== 'address')
    const aim = field && { [field]: resources[route.path.slice(0, route.path.indexOf(`/:${field}`))] }
    // Some are not for this caller, or need a service that is not set up.
    for (const client of [admin, own]) await client.call(operation, { ...example, ...aim }).catch(() => {})
  }
  const { address } = qa
  for (const { id } of (await own.listMessages({ address })).messages) {
    await own.readMessage({ address, id })
    await own.downloadSource({ address, id })
  }
  await own.listMessages({ address, q: 'confirm' })
  await own.listSent({ address })
  await own.listDrafts({ address })
  await own.listTasks()
  await asking(ops.token).listMessages({ address })
  await asking(granted).listMessages({ address })
  return asked
}

/** Writes an archive, the data folder, and what the API said of them, into `folder`. */
export async function recordRelease(folder, { quality }) {
  await using relay = await startSmtpPeer({ recipientReplies: { [OUTSIDE]: 451 } })
  const settings = Object.assign({}, ...furnishers.map(({ env }) => env), SETTINGS)
  await using server = await startServer({
    env: { ...settings, SMTP_HOST: '127.0.0.1', SMTP_PORT: relay.port },
  })
  const answers = []
  for (const question of await questions(server, await furnish(server)))
    answers.push({ ...question, answer: await answerOf(server, question) })
  await server.stop()

  fs.mkdirSync(folder, { recursive: true })
  expect(await runCli(server.env, 'backup', path.join(folder, 'archive.backup'))).toMatchObject({ status: 0 })
  const tar = execFileSync('tar', ['-cf', '-', '--owner=0', '--group=0', '-C', server.env.DATA_DIR, '.'], {
    maxBuffer: 2 ** 28,
  })
  const params = { [constants.BROTLI_PARAM_QUALITY]: quality, [constants.BROTLI_PARAM_LGWIN]: 24 }
  fs.writeFileSync(path.join(folder, 'data.tar.br'), brotliCompressSync(tar, { params }))
  const recorded = { at: new Date(), settings, outbox: [OUTSIDE], answers }
  fs.writeFileSync(path.join(folder, 'answers.json'), `${JSON.stringify(recorded, null, 1)}\n`)
}
