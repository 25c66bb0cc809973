import type { Check } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Badge, Notice, Problem, type Tone } from '../../components/notice.tsx'
import { useAction } from '../../data/use-action.ts'
import { useSession } from '../../shell/session.ts'

/** In the order shown: what needs mending comes first. */
const STATUSES: Array<[Check['status'], Tone, string]> = [
  ['fail', 'bad', 'Failed'],
  ['warn', 'warn', 'Warning'],
  ['pass', 'good', 'Passed'],
  ['skip', 'neutral', 'Skipped'],
]

function Results({ checks }: { checks: Check[] }): VNode {
  const failed = checks.filter(({ status }) => status === 'fail').length
  return (
    <div>
      <Notice tone={failed ? 'bad' : 'good'}>
        {failed ? `${failed} of ${checks.length} checks failed.` : 'No check failed.'}
      </Notice>
      <ul class="lines">
        {STATUSES.flatMap(([shown, tone, label]) =>
          checks
            .filter(({ status }) => status === shown)
            .map(({ name, detail, remedy }) => (
              <li key={name} class="stack">
                <div class="row">
                  <strong class="grow">{name}</strong>
                  <Badge tone={tone}>{label}</Badge>
                </div>
                <p class="prose quiet">{detail}</p>
                {remedy && <p class="prose">To mend: {remedy}</p>}
              </li>
            )),
        )}
      </ul>
    </div>
  )
}

/** Runs only when asked, because it sends a mail. */
export function Doctor(): VNode {
  const { client } = useSession()
  const [checks, setChecks] = useState<Check[]>()
  const check = useAction(async () => {
    setChecks(undefined)
    setChecks((await client.runDoctor()).checks)
  })
  return (
    <section class="stack" aria-live="polite">
      <div class="row">
        <p class="grow quiet">
          Doctor checks DNS, TLS and logins, and waits up to 20 seconds for a test mail to this server.
        </p>
        <button type="button" class="primary" disabled={check.busy} onClick={() => check.run()}>
          {check.busy ? 'Checking…' : 'Run doctor'}
        </button>
      </div>
      <Problem error={check.error} />
      {checks && <Results checks={checks} />}
    </section>
  )
}
