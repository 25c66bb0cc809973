import { cp, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { deployFile, deployPath } from '@openagentemail/testkit/deploy-files'
import { run, temporaryFolder } from '@openagentemail/testkit/peers/daemon'

/** What Compose makes of these parts, with the example .env and these lines added. It needs no engine. */
export async function composed(parts, settings = {}) {
  const folder = await temporaryFolder('compose')
  try {
    await cp(deployPath(), folder, { recursive: true, filter: (path) => !/\/(\.env|certs)$/.test(path) })
    const COMPOSE_FILE = ['compose.yaml', ...parts.map((part) => `compose.${part}.yaml`)].join(':')
    const lines = Object.entries({ COMPOSE_FILE, ...settings }).map(([name, value]) => `${name}='${value}'\n`)
    await writeFile(join(folder, '.env'), (await deployFile('.env.example')) + lines.join(''))
    const env = { PATH: process.env.PATH, HOME: folder }
    const { stdout } = await run('docker-compose', ['config', '--format=json'], { cwd: folder, env })
    return JSON.parse(stdout.replaceAll('$$', '$'))
  } finally {
    await rm(folder, { recursive: true })
  }
}
