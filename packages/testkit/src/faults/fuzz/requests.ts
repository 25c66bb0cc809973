import { ADMIN_KEY, startServer, type TestServer } from '../../server.ts'
import { NO_RATE_LIMITS } from '../load/stage.ts'
import { finding, type Part } from '../part.ts'
import { type Random, seeded } from '../random.ts'
import { smtpReply } from '../resources/capped-server.ts'
import { mutated } from './mutate.ts'
import { MAILS } from './samples.ts'

const REDIRECT = 'https://app.example/callback'

type Fields = Record<string, string>
type Call = [encoding: 'query' | 'form' | 'json', path: string, fields: Fields]

/** Valid calls, none of which makes the server connect to anything. */
async function callsOn(server: TestServer, address: string, to: string): Promise<Call[]> {
  for (const subject of ['One', 'Two']) await server.deliver(address, { subject })
  const cursor = String((await server.admin.listMessages({ address, limit: 1 })).nextCursor)
  const registered = await server.request('POST', '/oauth/register', { body: { redirect_uris: [REDIRECT] } })
  const { client_id } = (await registered.json()) as { client_id: string }
  const client = { client_id, redirect_uri: REDIRECT, resource: `${server.url}/mcp` }
  const dates = { after: '2027-01-04T10:00:00+01:00', before: '2999-01-05' }
  return [
    [
      'query',
      '/v1/messages',
      { address, q: 'order "407119" 請求書', from: 'Shop <a@shop.example>', label: 'paid', ...dates },
    ],
    ['query', '/v1/messages', { address, cursor, limit: '20' }],
    ['query', '/v1/messages', { address, since: cursor }],
    ['query', '/v1/send/history', { address, id: 'snd_1', cursor }],
    ['query', '/v1/tasks', { address, state: 'working', cursor }],
    ['json', '/v1/identities', { name: 'Billing desk' }],
    [
      'json',
      '/v1/send',
      {
        from: address,
        to,
        subject: 'Order 12',
        text: 'Hello.',
        html: '<p>Hello.</p>',
        inReplyTo: '<a@shop.example>',
      },
    ],
    ['json', '/v1/tasks', { from: address, to, subject: 'Restart staging', body: 'Before 10:00.' }],
    [
      'query',
      '/authorize',
      {
        ...client,
        response_type: 'code',
        code_challenge: 'a'.repeat(43),
        code_challenge_method: 'S256',
        state: 'x1',
      },
    ],
    [
      'form',
      '/oauth/token',
      { ...client, grant_type: 'authorization_code', code: 'abc', code_verifier: 'a'.repeat(43) },
    ],
    ['form', '/oauth/token', { client_id, grant_type: 'refresh_token', refresh_token: 'abc', scope: 'mcp' }],
    ['form', '/oauth/revoke', { client_id, token: 'abc' }],
  ]
}

async function tryCall(server: TestServer, [encoding, path, valid]: Call, random: Random): Promise<string[]> {
  const [name, value] = random.pick(Object.entries(valid))
  const fields = { ...valid, [name]: mutated([value], random) }
  const form = String(new URLSearchParams(fields))
  const token = path.startsWith('/v1') ? ADMIN_KEY : undefined
  const response = await {
    query: () => server.request('GET', `${path}?${form}`, { token }),
    form: () =>
      server.request('POST', path, {
        body: form,
        headers: { 'content-type': 'application/x-www-form-urlencoded' },
      }),
    json: () => server.request('POST', path, { token, body: fields }),
  }[encoding]()
  const answer = await response.text()
  // Outside mail is refused with a 5xx of its own while no relay is set.
  const isFault = response.status >= 500 && !answer.includes('SMTP_HOST')
  return isFault ? [`${path} with ${name}=${JSON.stringify(fields[name])}: ${response.status} ${answer}`] : []
}

/** A 451 would have its sender try again for days, and what is stored must be readable. */
async function tryMail(
  server: TestServer,
  address: string,
  serial: number,
  random: Random,
): Promise<string[]> {
  const raw = `Message-ID: <${serial}@shop.example>\r\n${mutated(MAILS, random)}\r\n`
  const reply = await smtpReply(server, address, Buffer.from(raw, 'latin1'))
  const failure = reply.startsWith('250')
    ? await server.admin.waitForMessage({ address, timeoutSec: 5 }).then(() => undefined, String)
    : reply
  return failure ? [`${failure}, with the mail ${JSON.stringify(raw)}`] : []
}

/** Through the whole server, where what a parser lets by meets the database. */
export const fuzzRequests: Part = async ({ seed, fuzzCases }) => [
  await finding('Fuzzed requests and mail', async () => {
    await using server = await startServer({ env: { ...NO_RATE_LIMITS, OAUTH_DYNAMIC_REGISTRATION: true } })
    const [one, other, inbox] = [await server.identity(), await server.identity(), await server.identity()]
    const calls = await callsOn(server, one.address, other.address)
    const problems: string[] = []
    for (let serial = 0; serial < fuzzCases; serial++) {
      const random = seeded(seed, 'requests', serial)
      problems.push(...(await tryCall(server, random.pick(calls), random)))
      problems.push(...(await tryMail(server, inbox.address, serial, random)))
    }
    return { figures: `${fuzzCases} of each`, problems }
  }),
]
