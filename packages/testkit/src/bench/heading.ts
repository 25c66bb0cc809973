import { readFileSync } from 'node:fs'
import os from 'node:os'
import { run } from '../peers/daemon.ts'
import { programPath } from '../peers/installed.ts'
import { postgresql } from '../storage.ts'
import type { Options } from './suite.ts'

const MANIFEST = new URL('../../../../apps/api/package.json', import.meta.url)

async function versionOf(program: string, ...args: string[]): Promise<string> {
  const { stdout } = await run(programPath(program), args)
  return /\d+(\.\d+)+/.exec(stdout)?.[0] ?? 'of unknown version'
}

/** The hardware and versions that the figures belong to. */
export async function heading({ engines, mailpit, scale }: Options): Promise<string> {
  const versions = [
    `OpenAgentEmail ${JSON.parse(readFileSync(MANIFEST, 'utf8')).version}`,
    `Node ${process.versions.node}`,
    ...(engines.includes(postgresql) ? [`PostgreSQL ${await versionOf('postgres', '--version')}`] : []),
    ...(mailpit ? [`Mailpit ${await versionOf('mailpit', 'version', '--no-release-check')}`] : []),
  ]
  const memory = `${Math.round(os.totalmem() / 2 ** 30)} GB of memory`
  return [
    `${os.availableParallelism()} cores (${os.cpus()[0]?.model}), ${memory}, ${os.type()} on ${os.arch()}, load ${os.loadavg()[0]?.toFixed(1)} at the start.`,
    `${versions.join(', ')}.${scale === 1 ? '' : ` Scale ${scale}.`}`,
    ...(mailpit ? ['In brackets: how many times better than Mailpit, with the worst in bold.'] : []),
    'Memory is that of the server’s processes, without a PostgreSQL server’s.\n',
  ].join('\n')
}
