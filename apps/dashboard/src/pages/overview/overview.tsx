import type { OperationNamed, OutputOf } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { Empty } from '../../components/empty.tsx'
import { Problem } from '../../components/notice.tsx'
import { PageFrame } from '../../components/page-frame.tsx'
import { useLoad } from '../../data/use-load.ts'
import { useSession } from '../../shell/session.ts'
import type { Page } from '../page.ts'
import './overview.css'

type Totals = OutputOf<OperationNamed<'getOverview'>>

const KINDS = ['received', 'sent'] as const
const dayFormat = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric', timeZone: 'UTC' })

function Chart({ days }: Pick<Totals, 'days'>): VNode {
  const most = Math.max(...days.flatMap(({ received, sent }) => [received, sent]))
  if (most === 0) {
    return (
      <Empty title={`No mail in the last ${days.length} days`}>
        <p>
          <a href="/ui/identities">Give your agent an address</a>, and its mail is counted here.
        </p>
      </Empty>
    )
  }
  return (
    <section class="chart stack">
      <header class="row">
        <h2 class="grow">Mail per day</h2>
        <span class="key received">Received</span>
        <span class="key sent">Sent</span>
      </header>
      <ul data-most={most.toLocaleString()}>
        {days.map((day) => {
          const name = dayFormat.format(new Date(day.date))
          const summary = `${name}: ${day.received} received, ${day.sent} sent`
          return (
            <li key={day.date} data-day={name} title={summary} aria-label={summary}>
              {KINDS.map((kind) => (
                <span
                  key={kind}
                  class={kind}
                  style={{ height: day[kind] ? `max(2px, ${(100 * day[kind]) / most}%)` : 0 }}
                />
              ))}
            </li>
          )
        })}
      </ul>
    </section>
  )
}

function Figures({ identities, messages, days }: Totals): VNode {
  const figures = {
    Identities: identities,
    'Messages stored': messages,
    'Received today': days.at(-1)?.received,
    'Sent today': days.at(-1)?.sent,
  }
  return (
    <dl class="figures">
      {Object.entries(figures).map(([label, figure]) => (
        <div key={label}>
          <dt class="quiet">{label}</dt>
          <dd>{figure?.toLocaleString()}</dd>
        </div>
      ))}
    </dl>
  )
}

function Overview(): VNode {
  const { client } = useSession()
  const { value, error } = useLoad(
    () => client.getOverview({ timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone }),
    [],
  )
  return (
    <PageFrame title="Overview">
      <Problem error={error} />
      {value && <Figures {...value} />}
      {value && <Chart days={value.days} />}
    </PageFrame>
  )
}

export const overviewPage: Page = {
  path: '/ui/overview',
  title: 'Overview',
  icon: 'M5 20v-8M12 20V4M19 20V9',
  needs: 'admin',
  View: Overview,
}
