import type { DnsRecord } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { Snippet } from '../../components/copy.tsx'
import { Facts } from '../../components/facts.tsx'
import { Badge, Notice, Problem } from '../../components/notice.tsx'
import { PageFrame } from '../../components/page-frame.tsx'
import { useLoad } from '../../data/use-load.ts'
import { useSession } from '../../shell/session.ts'
import type { Page } from '../page.ts'
import { Doctor } from './doctor.tsx'

function RecordToPublish({ record: { purpose, type, name, value, note } }: { record: DnsRecord }): VNode {
  // DNS hosts take an MX record's priority in a field of its own.
  const [priority, target = value] = type === 'MX' ? value.split(' ') : []
  return (
    <li class="stack">
      <div class="row">
        <strong>{purpose}</strong>
        <Badge tone="neutral">{type} record</Badge>
      </div>
      <p class="quiet">{note}</p>
      <Facts
        of={{
          Name: <Snippet text={name} what={`${purpose} name`} />,
          Value: <Snippet text={target} what={`${purpose} value`} />,
          Priority: priority,
        }}
      />
    </li>
  )
}

function Domain(): VNode {
  const { client, domains } = useSession()
  const { value, error } = useLoad(() => client.getDnsRecords(), [])
  return (
    <PageFrame title="Domain">
      {domains.every((domain) => domain.endsWith('.test')) && (
        <Notice tone="accent">
          No mail from the internet can reach a .test domain. Start the server with DOMAIN set to your own,
          then publish its records.
        </Notice>
      )}
      <Doctor />
      <Problem error={error} />
      {[...Map.groupBy(value?.records ?? [], ({ domain }) => domain)].map(([domain, records]) => (
        <section key={domain}>
          <h2>Records to publish for {domain}</h2>
          <ul class="lines">
            {records.map((record) => (
              <RecordToPublish key={record.purpose} record={record} />
            ))}
          </ul>
        </section>
      ))}
    </PageFrame>
  )
}

export const domainPage: Page = {
  path: '/ui/domain',
  title: 'Domain',
  icon: 'M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
  managing: true,
  needs: 'admin',
  View: Domain,
}
