// npm run test:compat
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { SERVER_BIN } from '@openagentemail/testkit/program'
import { checkBaseline } from './checks/baseline.ts'
import { checkConfiguration } from './checks/configuration.ts'
import { checkDifferences } from './checks/differences.ts'
import { checkProtocol } from './checks/protocol.ts'
import { checkShim } from './checks/shim.ts'
import { deploy } from './deployment.ts'
import { startPeers } from './peers/peers.ts'
import { BASELINES, baselineNames, readBaseline, UPSTREAM } from './recordings/baseline.ts'
import { runChecks } from './report.ts'

const passed = await runChecks(async ({ section }) => {
  const { values } = parseArgs({
    options: {
      server: { type: 'string', default: SERVER_BIN },
      baselines: { type: 'string', default: BASELINES },
    },
  })
  const bin = resolve(values.server)
  const names = baselineNames(values.baselines)
  if (names.length === 0) throw new Error(`${values.baselines} holds no baseline.`)
  await using peers = await startPeers(process.env)

  for (const name of names) {
    await section(name, async (report) =>
      checkBaseline(report, bin, peers, readBaseline(join(values.baselines, name))),
    )
  }
  const upstream = peers.mail.adapt(readBaseline(UPSTREAM))
  await section('protocol', async (report) => {
    await using server = await deploy(bin, peers, upstream.scenario)
    await checkProtocol(report, server, upstream)
  })
  await section('deliberate differences', (report) => checkDifferences(report, bin, peers, upstream.scenario))
  await section('configuration', (report) => checkConfiguration(report, bin))
  await section('OAuth shim', (report) => checkShim(report, bin))
})
process.exitCode = passed ? 0 : 1
