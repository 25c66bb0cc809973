import { mkdir, utimes, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { deployFile, deployPath } from '../deploy-files.ts'
import { answers, type Daemon, HOST, startDaemon, temporaryFolder } from './daemon.ts'
import { freePort } from './free-port.ts'
import { programPath } from './installed.ts'

export interface ShippedPostfixOptions {
  /** The container's environment. */
  env: Record<string, string>
  /** The container's capabilities, as Compose names them. */
  capabilities: string[]
  /** In place of MX records: a loopback `[HOST]:PORT` for each domain. Postfix reaches no other. */
  routes: Record<string, string>
  /** Stands for 25, the one port on which Postfix looks for loops. */
  smtpPort: number
}

/** deploy/postfix, started by its own script, with only its folders, port and DNS changed. */
export async function startShippedPostfix(
  options: ShippedPostfixOptions,
): Promise<Daemon & { port: number }> {
  const port = await freePort()
  const folder = await temporaryFolder('shipped-postfix')
  await mkdir(join(folder, 'queue'))
  await mkdir(join(folder, 'etc'))
  const routes = Object.entries(options.routes).map(([domain, route]) => `${domain}=smtp:${route}`)
  const files = {
    'master.cf': await deployFile('postfix/master.cf', { '587 ': `${HOST}:${port} ` }),
    'main.cf': `${await deployFile('postfix/main.cf')}
queue_directory = ${folder}/queue
data_directory = ${folder}/data
inet_interfaces = ${HOST}
smtp_dns_support_level = disabled
smtp_tcp_port = ${options.smtpPort}
transport_maps = inline:{${routes.join(',')}}
default_transport = error:This server reaches no other host
`,
  }
  for (const [name, text] of Object.entries(files)) {
    await writeFile(join(folder, 'etc', name), text)
    // Postfix waits for a file that has just changed to settle.
    await utimes(join(folder, 'etc', name), 1, 1)
  }

  const capabilities = ['-all', ...options.capabilities.map((name) => `+${name.toLowerCase()}`)].join(',')
  // Outside a container, Postfix leaves its parent's process group and has to be told to stop.
  const script = 'trap "postfix stop; wait" TERM; sh "$0" & wait'
  const daemon = await startDaemon({
    command: [
      ...[programPath('setpriv'), '--no-new-privs', `--bounding-set=${capabilities}`, '--inh-caps=-all'],
      ...['sh', '-c', script, deployPath('postfix/start.sh')],
    ],
    env: {
      ...options.env,
      MAIL_CONFIG: join(folder, 'etc'),
      PATH: `${dirname(programPath('postfix'))}:${process.env.PATH}`,
    },
    folder,
    ports: [port],
    isReady: () => answers(port, '220'),
  })
  return { ...daemon, port }
}
