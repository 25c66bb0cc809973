import type { rawMail } from '../../mail.ts'
import type { TestIdentity, TestServer } from '../../server.ts'
import { type Finding, finding, MIB, megabytes, type Part } from '../part.ts'
import { type Random, seeded } from '../random.ts'
import { costOf, startCappedServer } from './capped-server.ts'

const FACTOR = 10
// Linear is 1 and quadratic is 10. Both sides carry noise from garbage collection and database upkeep.
const MOST_CPU_RATIO = 2.5
const MOST_BYTES_PER_BYTE = 20
const MEMORY_SLACK = 100 * MIB

interface Shape {
  name: string
  usualBytes: number
  write(bytes: number): Promise<unknown>
}

function shapesOn(
  server: TestServer,
  { address, client }: TestIdentity,
  other: string,
  random: Random,
): Shape[] {
  const word = (): string => random.bytes(3).toString('hex')
  const lines = (bytes: number, line: () => string): string => {
    let text = ''
    while (text.length < bytes) text += `${line()}\r\n`
    return text
  }
  const prose = (bytes: number): string =>
    lines(bytes, () => `Your order ${word()} left our store on 4 May, and its code is below.`)
  const row = (): string =>
    `<tr><td style="color:#333">Item ${word()}</td><td><a href="https://shop.example/${word()}">View</a></td></tr>`
  const deliver = (fields: Parameters<typeof rawMail>[0]): Promise<void> => server.deliver(address, fields)
  return [
    { name: 'plain mail', usualBytes: 200_000, write: (bytes) => deliver({ text: prose(bytes) }) },
    {
      name: 'HTML mail',
      usualBytes: 200_000,
      write: (bytes) => deliver({ html: `<table>${lines(bytes, row)}</table>` }),
    },
    {
      name: 'attachment received',
      usualBytes: 3_000_000,
      write: (bytes) => deliver({ attachment: { filename: 'a.bin', content: random.bytes(bytes) } }),
    },
    {
      name: 'attachment sent',
      usualBytes: 2_000_000,
      write: (bytes) =>
        client.sendMessage({
          from: address,
          to: other,
          subject: 'Scan',
          text: 'Attached.',
          attachments: [{ filename: 'a.bin', contentBase64: random.bytes(bytes).toString('base64') }],
        }),
    },
    {
      name: 'task body',
      usualBytes: 99_000,
      write: (bytes) => client.createTask({ to: other, subject: 'Read', body: prose(bytes) }),
    },
  ]
}

/** Ten of the usual size against one that is ten times as large: if growth is linear, they cost the same. */
async function compare(server: TestServer, { usualBytes, write }: Shape): Promise<Omit<Finding, 'name'>> {
  await write(usualBytes)
  const usual = await costOf(server, async () => {
    for (let count = 0; count < FACTOR; count++) await write(usualBytes)
  })
  const large = await costOf(server, () => write(usualBytes * FACTOR))
  const problems: string[] = []
  if (large.cpuMs > usual.cpuMs * MOST_CPU_RATIO) problems.push('CPU time grows faster than the size')
  if (large.addedBytes > usualBytes * FACTOR * MOST_BYTES_PER_BYTE + MEMORY_SLACK)
    problems.push(`It takes over ${MOST_BYTES_PER_BYTE} times its size in memory`)
  const figures =
    `${usualBytes / 1000} KB: ${usual.cpuMs / FACTOR} ms of CPU. ` +
    `Ten times that: ${large.cpuMs} ms, and ${megabytes(large.addedBytes)} more memory`
  return { figures, problems }
}

export const growth: Part = async ({ seed }) => {
  await using server = await startCappedServer()
  const [one, other] = [await server.identity(), await server.identity()]
  const findings: Finding[] = []
  for (const shape of shapesOn(server, one, other.address, seeded(seed, 'growth')))
    findings.push(await finding(`Growth: ${shape.name}`, () => compare(server, shape)))
  return findings
}
