import { rawMail } from '../../mail.ts'
import type { TestIdentity, TestServer } from '../../server.ts'
import { openSmtp } from '../../smtp-session.ts'
import { finding, MIB, megabytes, type Part } from '../part.ts'
import { type Cost, costOf, MEMORY_CAP, smtpReply, startCappedServer } from './capped-server.ts'

const QUICK_CPU_MS = 5000

type Excess = [limit: string, refusal: RegExp, send: () => Promise<string>]

function filler(bytes: number): string {
  return `${'x'.repeat(62)}\r\n`.repeat(bytes / 64)
}

function multipart(boundary: string): string {
  return `Content-Type: multipart/mixed; boundary=${boundary}\r\n\r\n`
}

function overSmtp(server: TestServer, { address }: TestIdentity): Excess[] {
  const mail = (raw: string | Buffer): Promise<string> => smtpReply(server, address, Buffer.from(raw))
  const nested = (levels: number): string =>
    Array.from({ length: levels }, (_, level) => `${multipart(`b${level}_`)}--b${level}_\r\n`).join('')
  const parts = (count: number): string => multipart('b') + '--b\r\n\r\nx\r\n'.repeat(count)
  async function commands(...lines: string[]): Promise<string> {
    using smtp = await openSmtp(server.smtpPort)
    let reply = ''
    for (const line of lines) reply = await smtp.command(line).catch(() => 'closed')
    return reply
  }
  const recipients = Array.from({ length: 101 }, (_, tag) => `RCPT TO:<${address.replace('@', `+${tag}@`)}>`)
  return [
    ['mail size', /^552.*MAX_MESSAGE_BYTES/, () => mail(filler(51 * MIB))],
    ['mail size, four times over', /^552.*MAX_MESSAGE_BYTES/, () => mail(filler(200 * MIB))],
    ['declared mail size', /^552/, () => commands(`MAIL FROM:<a@shop.example> SIZE=${51 * MIB}`)],
    ['recipients', /^452.*100/, () => commands('MAIL FROM:<a@shop.example>', ...recipients)],
    ['command length', /^(4|5|closed)/, () => commands(`MAIL FROM:<${'a'.repeat(40 * MIB)}`)],
    ['MIME depth', /^552.*100 levels/, () => mail(nested(102))],
    ['MIME depth, far past', /^552.*limit/, () => mail(nested(300_000))],
    ['MIME parts', /^552.*2000/, () => mail(parts(2001))],
    ['MIME parts, far past', /^552.*2000/, () => mail(parts(3_000_000))],
    ['header size', /^552.*headers/, () => mail(`${'X-Note: x\r\n'.repeat(100_000)}\r\nx\r\n`)],
    [
      'header size, in one line',
      /^552.*headers/,
      () => mail(`Subject: ${'x'.repeat(40 * MIB)}\r\n\r\nx\r\n`),
    ],
    ['HTML depth', /^552.*5000/, () => mail(rawMail({ html: '<div>'.repeat(5001) }))],
    ['HTML depth, far past', /^552.*5000/, () => mail(rawMail({ html: '<div>\r\n'.repeat(4_000_000) }))],
  ]
}

function overHttp(
  server: TestServer,
  { address, token }: TestIdentity,
  other: TestIdentity,
  taskId: string,
): Excess[] {
  const answer = async (response: Response): Promise<string> => `${response.status} ${await response.text()}`
  const post = (path: string, body: unknown): Promise<string> =>
    server.request('POST', path, { token, body }).then(answer)
  const get = (path: string): Promise<string> => server.request('GET', path, { token }).then(answer)
  const send = (fields: object): Promise<string> =>
    post('/v1/send', { from: address, to: other.address, subject: 'Hello', text: 'Hello.', ...fields })
  const task = (fields: object): Promise<string> =>
    post('/v1/tasks', { to: other.address, subject: 'Hello', ...fields })
  const result = (json: string): Promise<string> =>
    post(`/v1/tasks/${taskId}/state`, `{"state":"working","result":${json}}`)
  const nested = (levels: number): string => '['.repeat(levels) + ']'.repeat(levels)
  const approval = (value: unknown): Promise<string> =>
    task({
      kind: 'approval',
      approval: {
        action: { type: 'tool', name: 'deploy', arguments: { value } },
        expiresAt: new Date(Date.now() + 3_600_000).toISOString(),
      },
    })
  const file = (bytes: number): object => ({
    filename: 'a.bin',
    contentBase64: Buffer.alloc(bytes).toString('base64'),
  })
  return [
    ['request body', /^413/, () => post('/v1/send', ' '.repeat(100 * MIB))],
    ['request body, over MCP', /^413/, () => post('/mcp', ' '.repeat(100 * MIB))],
    ['request body, before sign-in', /^413/, () => post('/oauth/token', ' '.repeat(10 * MIB))],
    ['request headers', /^431/, () => get(`/v1/messages?q=${'x'.repeat(20_000)}`)],
    ['sent mail size', /^413/, () => send({ attachments: [file(40 * MIB)] })],
    ['sent text', /^400.*text/, () => send({ text: 'x'.repeat(1_000_001) })],
    ['sent HTML, far past', /^400.*html/, () => send({ html: 'x'.repeat(50 * MIB) })],
    ['subject', /^400.*subject/, () => send({ subject: 'x'.repeat(999) })],
    [
      'send recipients',
      /^400.*50/,
      () => send({ to: Array.from({ length: 51 }, (_, n) => `n${n}@agents.test`) }),
    ],
    ['send recipients, far past', /^4(00|13)/, () => send({ to: Array(3_000_000).fill('n@agents.test') })],
    [
      'references, far past',
      /^4(00|13)/,
      () => send({ inReplyTo: '<a@b.test>', references: Array(3_000_000).fill('<a@b.test>') }),
    ],
    ['idempotency key', /^400/, () => send({ idempotencyKey: 'x'.repeat(129) })],
    ['search words', /^400.*q/, () => get(`/v1/messages?address=${address}&q=${'x'.repeat(201)}`)],
    ['page size', /^400.*limit/, () => get(`/v1/messages?address=${address}&limit=201`)],
    [
      'notification size',
      /^4(00|13).*4,?000/,
      () => post('/v1/notify', { target: 'user', title: 'x', message: 'é'.repeat(3000) }),
    ],
    ['task body', /^400.*body/, () => task({ body: 'x'.repeat(1_000_001) })],
    ['task result size', /^400.*result/, () => result(`"${'x'.repeat(1_000_001)}"`)],
    ['task result size, far past', /^4(00|13)/, () => result(`[${'{},'.repeat(20_000_000)}{}]`)],
    ['task result depth', /^400.*100/, () => result(nested(101))],
    ['task result depth, far past', /^4(00|13)/, () => result(nested(25_000_000))],
    ['approval size', /^400.*65,?536/, () => approval('x'.repeat(65_537))],
    ['approval depth', /^400.*10/, () => approval(JSON.parse(nested(11)))],
  ]
}

export const limits: Part = async () => [
  await finding(`Past a limit, under a ${megabytes(MEMORY_CAP)} cap`, async () => {
    await using server = await startCappedServer()
    const [one, other] = [await server.identity({ canNotifyUser: true }), await server.identity()]
    const { id } = await one.client.createTask({ to: other.address, subject: 'Hello', body: 'Hello.' })
    const problems: string[] = []
    const costs: Cost[] = []
    for (const [limit, refusal, send] of [...overSmtp(server, one), ...overHttp(server, one, other, id)]) {
      try {
        const cost = await costOf(server, async () => {
          const answer = await send()
          if (!refusal.test(answer)) problems.push(`${limit}: the answer was ${answer.slice(0, 200)}`)
        })
        if (cost.cpuMs > QUICK_CPU_MS) problems.push(`${limit}: refusing took ${cost.cpuMs} ms of CPU`)
        costs.push(cost)
      } catch (error) {
        problems.push(
          `${limit}: ${(error as Error).message}. The log ends: ${server.program.stderr.slice(-300)}`,
        )
        await server.stop('SIGKILL')
        await server.start()
      }
    }
    await server.deliver(one.address)
    const most = (figure: keyof Cost): number => Math.max(...costs.map((cost) => cost[figure]))
    const figures = `${costs.length} refusals, the slowest ${most('cpuMs')} ms of CPU, peak ${megabytes(most('peakBytes'))}`
    return { figures, problems }
  }),
]
