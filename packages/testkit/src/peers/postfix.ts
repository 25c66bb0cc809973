import { chown, mkdir, utimes, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { answers, type Daemon, HOST, run, startDaemon, systemUser, temporaryFolder } from './daemon.ts'
import type { Dovecot } from './dovecot.ts'
import { freePorts } from './free-port.ts'
import { programPath } from './installed.ts'
import { mainConfig, masterConfig } from './postfix-config.ts'

export interface PostfixOptions {
  /** Checks logins, lends its certificate, and takes the mail of the users it has now. Others get 550. */
  dovecot: Dovecot
  /** Mail for any other address in `domain` goes to the Dovecot user `account`. */
  catchAll?: { domain: string; account: string }
  /** Domains that are passed on to a loopback SMTP port. Every domain not named so far gets 554. */
  routes?: Record<string, number>
  /** False leaves out X-Original-To, as Postfix's stock LMTP set-up does. */
  originalTo?: boolean
  /** Further lines for main.cf. */
  config?: string
}

export interface PostfixPorts {
  /** Takes mail from anyone, with no login or TLS. */
  mxPort: number
  /** Submission that offers no TLS. All three submission ports need a login. */
  port: number
  startTlsPort: number
  tlsPort: number
}

export interface Postfix extends Daemon, PostfixPorts {
  host: string
}

const QUEUES = 'incoming active deferred defer bounce trace flush hold corrupt saved private public'.split(
  ' ',
)

export async function startPostfix(options: PostfixOptions): Promise<Postfix> {
  const owner = await systemUser('postfix')
  if (!owner) throw new Error('Postfix can only be started by root.')
  const ports = await freePorts('mxPort', 'port', 'startTlsPort', 'tlsPort')
  const folder = await temporaryFolder('postfix')

  await mkdir(join(folder, 'queue/pid'), { recursive: true })
  for (const path of ['data', ...QUEUES.map((queue) => `queue/${queue}`)]) {
    await mkdir(join(folder, path))
    await chown(join(folder, path), owner.uid, owner.gid)
  }
  const files = {
    'main.cf': mainConfig(folder, options),
    'master.cf': masterConfig(ports, options),
    'cert.pem': options.dovecot.certificate.cert,
    'key.pem': options.dovecot.certificate.key,
  }
  for (const [name, text] of Object.entries(files)) {
    await writeFile(join(folder, name), text)
    // Postfix waits for a file that has just changed to settle.
    await utimes(join(folder, name), 1, 1)
  }

  const { stdout: daemons } = await run(programPath('postconf'), ['-c', folder, '-h', 'daemon_directory'])
  const daemon = await startDaemon({
    command: [join(daemons.trim(), 'master'), '-c', folder],
    folder,
    ports: Object.values(ports),
    isReady: () => answers(ports.mxPort, '220'),
  })
  return { ...daemon, ...ports, host: HOST }
}
