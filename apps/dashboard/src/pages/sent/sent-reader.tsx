import type { Sent } from '@openagentemail/client'
import type { VNode } from 'preact'
import { Facts } from '../../components/facts.tsx'
import { Problem } from '../../components/notice.tsx'
import { Time } from '../../components/time.tsx'
import { useLoad } from '../../data/use-load.ts'
import { Attachments } from '../../mail/attachments.tsx'
import { MailBody } from '../../mail/body.tsx'
import { subjectOf } from '../../mail/header-text.ts'
import { useSession } from '../../shell/session.ts'
import { Fate } from './fate.tsx'

/** `listed` is the list's copy, which is kept fresh. */
export function SentReader({ id, listed }: { id: string; listed: Sent | undefined }): VNode {
  const { client } = useSession()
  const fetched = useLoad(() => client.getSent({ id }), [])
  const sent = listed ?? fetched.value
  const content = useLoad(async () => sent && client.readSent({ address: sent.from, id }), [sent?.from])
  if (!sent) return <Problem error={fetched.error} />
  return (
    <>
      <header class="row">
        <h2>{subjectOf(sent)}</h2>
      </header>
      <Facts
        of={{
          From: sent.from,
          To: sent.recipients.map(({ address, status, response }) => (
            <div key={address} class="row wrap">
              {address}
              <Fate status={status} />
              <small class="quiet">{response}</small>
            </div>
          )),
          Date: <Time at={sent.sentAt} exact />,
        }}
      />
      <Problem error={content.error} />
      <Attachments
        files={content.value?.attachments ?? []}
        download={(index) => client.downloadAttachment({ address: sent.from, id, index })}
        read={(index, offset) => client.readAttachment({ address: sent.from, id, index, offset })}
      />
      {content.value && <MailBody text={content.value.text} html={content.value.html} />}
    </>
  )
}
