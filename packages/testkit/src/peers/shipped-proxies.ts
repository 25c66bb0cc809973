import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { connect } from 'node:tls'
import { deployFile, deployPath } from '../deploy-files.ts'
import { createCertificate } from './certificate.ts'
import { type Daemon, HOST, startDaemon, temporaryFolder } from './daemon.ts'
import { programPath } from './installed.ts'

/** The proxy serves https://localhost:port, with a certificate that nothing trusts. */
export interface ProxyOptions {
  port: number
  /** HOST:PORT */
  upstream: string
}

function shakesHands(port: number): Promise<boolean> {
  const socket = connect({ host: HOST, port, servername: 'localhost', rejectUnauthorized: false })
  return new Promise<boolean>((resolve) => {
    socket.once('secureConnect', () => resolve(true)).on('error', () => resolve(false))
  }).finally(() => socket.destroy())
}

async function startProxy(
  folder: string,
  port: number,
  files: Record<string, string>,
  program: { command: string[]; env?: Record<string, string> },
): Promise<Daemon> {
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text)
  return startDaemon({ ...program, folder, ports: [port], isReady: () => shakesHands(port) })
}

export async function startShippedNginx({ port, upstream }: ProxyOptions): Promise<Daemon> {
  const folder = await temporaryFolder('nginx')
  const { cert, key } = await createCertificate()
  const site = await deployFile('nginx.conf', {
    '127.0.0.1:3100': upstream,
    'listen 443': `listen ${HOST}:${port}`,
    'listen [::]:443': '#',
    '/etc/letsencrypt/live/mail.example.com': folder,
    'mail.example.com': 'localhost',
  })
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  )
  const main = `daemon off; pid pid; events {} http { access_log off; ${scratch.join(' ')} include site.conf; }`
  const files = { 'nginx.conf': main, 'site.conf': site, 'fullchain.pem': cert, 'privkey.pem': key }
  return startProxy(folder, port, files, {
    command: [programPath('nginx'), '-p', folder, '-c', 'nginx.conf', '-e', 'stderr'],
  })
}

export async function startShippedCaddy({ port, upstream }: ProxyOptions): Promise<Daemon> {
  // Its own authority stands in for ACME, and stays out of the system's trust store.
  const Caddyfile = `{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind ${HOST}
  }
  import ${deployPath('caddy/Caddyfile')}
  `
  const env = {
    PUBLIC_HOSTNAME: `localhost:${port}`,
    UPSTREAM: upstream,
    NTFY_HOSTNAME: `ntfy.localhost:${port}`,
  }
  const command = [programPath('caddy'), 'run']
  return startProxy(await temporaryFolder('caddy'), port, { Caddyfile }, { command, env })
}
