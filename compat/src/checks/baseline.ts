import { connect, LAST_HANDSHAKE_REVISION, STATELESS_REVISION } from '../clients.ts'
import { toolLosses } from '../compare/schemas.ts'
import { outputLosses } from '../compare/shapes.ts'
import { deploy } from '../deployment.ts'
import type { Peers } from '../peers/peers.ts'
import type { Baseline } from '../recordings/baseline.ts'
import { type HttpCase, type HttpResponse, mediaType, playCase } from '../recordings/http.ts'
import { playStep } from '../recordings/scenario.ts'
import type { Report } from '../report.ts'

export async function checkBaseline(
  report: Report,
  bin: string,
  peers: Peers,
  baseline: Baseline,
): Promise<void> {
  const { toolsList, scenario, outputs, http } = peers.mail.adapt(baseline)

  for (const revision of [LAST_HANDSHAKE_REVISION, STATELESS_REVISION]) {
    await report.section(revision, async ({ check, notRun }) => {
      await using server = await deploy(bin, peers, scenario)
      await using client = await connect(server, revision)
      for (const tool of toolsList.tools)
        await check(`schema ${tool.name}`, () => toolLosses(tool, client.tools))

      for (const step of scenario.steps) {
        const lack = step.needs?.map((need) => peers.lacks[need]).find(Boolean)
        if (lack) {
          notRun(`step ${step.id}`, lack)
          continue
        }
        await check(`step ${step.id}`, async () => {
          const recorded = outputs.steps.find(({ id }) => id === step.id)
          if (!recorded) return ['outputs.json has no such step']
          const { output, text } = await playStep(client, step, server.placeholders)
          if (output.isError === recorded.isError) return outputLosses(recorded, output)
          return [`${output.isError ? 'succeeded, and now fails' : 'failed, and now succeeds'}: ${text}`]
        })
      }
    })
  }

  await report.section('HTTP', async ({ check }) => {
    await using server = await deploy(bin, peers, scenario)
    for (const recorded of http.cases) {
      await check(recorded.id, async () => {
        const { response, headers } = await playCase(server, http, recorded)
        const unwanted = http.headersNeverSent.filter((name) => headers.has(name))
        return [...responseLosses(recorded, response), ...unwanted.map((name) => `sends the header ${name}`)]
      })
    }
  })
}

export function responseLosses({ response: before, informative }: HttpCase, now: HttpResponse): string[] {
  const changed = (what: string, old: unknown, value: unknown): string[] =>
    old === value ? [] : [`the ${what} was ${old}, and is ${value}`]
  const status = changed('status', before.status, now.status)
  if (informative) return now.status === 200 ? [] : status
  return [
    ...status,
    ...changed('body', before.body, now.body),
    ...(before.body === 'empty'
      ? []
      : changed('media type', mediaType(before.contentType), mediaType(now.contentType))),
    ...outputLosses(before, now),
  ]
}
