import { existsSync, readdirSync } from 'node:fs'
import { delimiter, join } from 'node:path'

const PROGRAMS = {
  dovecot: { file: 'dovecot', install: 'apt-get install dovecot-imapd dovecot-lmtpd' },
  postfix: { file: 'postfix', install: 'apt-get install postfix, and run the tests as root' },
  radicale: { file: 'radicale', install: 'apt-get install radicale' },
  ntfy: { file: 'ntfy', install: 'put the ntfy server (ntfy.sh/docs/install) on PATH' },
  chromium: { file: 'chromium', install: 'apt-get install chromium' },
  swaks: { file: 'swaks', install: 'apt-get install swaks' },
  'python3-dkim': { file: '/usr/lib/python3/dist-packages/dkim', install: 'apt-get install python3-dkim' },
  postgresql: { file: 'initdb', install: 'apt-get install postgresql' },
  node18: { file: 'node18', install: 'put Node 18 on PATH, under the name node18' },
  bun: { file: 'bun', install: 'npm install --global bun' },
  mailpit: { file: 'mailpit', install: 'put mailpit (mailpit.axllent.org) on PATH' },
  caddy: { file: 'caddy', install: 'apt-get install caddy' },
  'docker-compose': { file: 'docker-compose', install: 'put Compose 2.24 or later on PATH' },
  sasl: { file: 'saslpasswd2', install: 'apt-get install sasl2-bin libsasl2-modules' },
  systemd: { file: 'systemd-analyze', install: 'apt-get install systemd' },
  promtool: { file: 'promtool', install: 'apt-get install prometheus' },
  nginx: { file: 'nginx', install: 'apt-get install nginx-light' },
}

export type Program = keyof typeof PROGRAMS

const POSTGRESQL_VERSIONS = '/usr/lib/postgresql'

/** For `describe.skipIf(!installed(…))`. With `REQUIRE_PEERS=true`, a missing program is an error. */
export function installed(...programs: Program[]): boolean {
  const missing = programs.filter((program) => !isUsable(program))
  for (const program of missing) {
    const remedy = `${program} is not available: ${PROGRAMS[program].install}`
    if (process.env.REQUIRE_PEERS === 'true') throw new Error(`REQUIRE_PEERS is set, but ${remedy}`)
    printOnce(program, `Skipping some tests, because ${remedy}\n`)
  }
  return missing.length === 0
}

/** Where an executable is: on PATH, or where Debian keeps servers. Throws if it is nowhere. */
export function programPath(name: string): string {
  const path = find(name)
  if (!path) throw new Error(`${name} is not installed, or not on PATH.`)
  return path
}

export function isRoot(): boolean {
  return process.getuid?.() === 0
}

function isUsable(program: Program): boolean {
  // Postfix refuses to start as anyone else.
  if (program === 'postfix' && !isRoot()) return false
  return find(PROGRAMS[program].file) !== undefined
}

function find(name: string): string | undefined {
  if (name.startsWith('/')) return existsSync(name) ? name : undefined
  const versions = existsSync(POSTGRESQL_VERSIONS) ? readdirSync(POSTGRESQL_VERSIONS) : []
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    '/usr/sbin',
    '/sbin',
    ...versions
      .sort((a, b) => Number(b) - Number(a))
      .map((version) => join(POSTGRESQL_VERSIONS, version, 'bin')),
  ]
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path))
}

/** Once per test process: the environment outlives the modules, which are loaded anew for each file. */
function printOnce(program: Program, notice: string): void {
  const reported = process.env.SKIPPED_PEERS?.split(',') ?? []
  if (reported.includes(program)) return
  process.env.SKIPPED_PEERS = [...reported, program].join(',')
  // Vitest drops the console output of a file in which every test is skipped.
  process.stderr.write(notice)
}
