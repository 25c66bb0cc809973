import type { VNode } from 'preact'
import { Facts } from '../../components/facts.tsx'
import { Notice, Problem } from '../../components/notice.tsx'
import { Time } from '../../components/time.tsx'
import { useLoad } from '../../data/use-load.ts'
import { Attachments } from '../../mail/attachments.tsx'
import { MailBody } from '../../mail/body.tsx'
import { dataUrl } from '../../mail/files.ts'
import { subjectOf } from '../../mail/header-text.ts'
import { useSession } from '../../shell/session.ts'
import { Actions, type ActionsProps } from './actions.tsx'
import { Findings } from './findings.tsx'
import { Labels } from './labels.tsx'
import { Thread } from './thread.tsx'
import { Verdicts } from './verdicts.tsx'

/** Opening mail leaves it unread: an agent's wait passes over read mail, and would miss its code. */
export function Reader({ id, ...actions }: ActionsProps & { id: string }): VNode {
  const { address } = actions
  const { client } = useSession()
  const { value: message, error } = useLoad(() => client.readMessage({ address, id }), [])
  if (!message) return <Problem error={error} />

  async function embedded(contentId: string): Promise<string | undefined> {
    const part = message?.attachments.find((attachment) => attachment.contentId === contentId)
    const file =
      part && (await client.downloadAttachment({ address, id, index: part.index }).catch(() => undefined))
    return file && dataUrl(new Blob([file.content as BlobPart], { type: file.contentType }))
  }

  return (
    <>
      <header class="row wrap">
        <h2>{subjectOf(message)}</h2>
      </header>
      <Actions {...actions} message={message} />
      <Facts
        of={{
          From: message.from,
          To: message.to,
          Cc: message.cc,
          'Reply to': message.replyTo,
          Inbox: message.to.includes(address) ? undefined : address,
          Date: <Time at={message.date} exact />,
          Sender: <Verdicts message={message} />,
        }}
      />
      <Labels address={address} id={id} initial={message.labels ?? []} />
      {message.unreadable && <Notice tone="warn">{message.unreadable}</Notice>}
      <Findings {...message.otp} />
      <Attachments
        files={message.attachments}
        download={(index) => client.downloadAttachment({ address, id, index })}
        read={(index, offset) => client.readAttachment({ address, id, index, offset })}
      />
      <MailBody
        text={message.text}
        html={message.html}
        embedded={embedded}
        source={() => client.downloadSource({ address, id })}
      />
      {message.threadId && <Thread address={address} threadId={message.threadId} open={id} />}
    </>
  )
}
