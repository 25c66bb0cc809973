import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Facts } from '../../components/facts.tsx'
import { Icon } from '../../components/icon.tsx'
import { Notice, Problem } from '../../components/notice.tsx'
import { Time } from '../../components/time.tsx'
import { useAction } from '../../data/use-action.ts'
import { useKeys } from '../../data/use-keys.ts'
import { useLoad } from '../../data/use-load.ts'
import { MailBody } from '../../mail/body.tsx'
import { Compose } from '../../mail/compose.tsx'
import { dataUrl, fileSize, save } from '../../mail/files.ts'
import { subjectOf } from '../../mail/header-text.ts'
import { useSession } from '../../shell/session.ts'
import { Findings } from './findings.tsx'
import { Verdicts } from './verdicts.tsx'

interface ReaderProps {
  address: string
  id: string
  /** Undefined when the mail is not in the part of the list that is loaded. */
  seen: boolean | undefined
  onSeen(seen: boolean): void
}

/** Opening mail leaves it unread: an agent's wait passes over read mail, and would miss its code. */
export function Reader({ address, id, seen, onSeen }: ReaderProps): VNode {
  const { client, can } = useSession()
  const { value: message, error } = useLoad(() => client.readMessage({ address, id }), [])
  const [replying, setReplying] = useState(false)
  const mark = useAction(async () => onSeen((await client.markSeen({ address, id, seen: !seen })).seen))
  const download = useAction(async (index: number) =>
    save(await client.downloadAttachment({ address, id, index })),
  )
  const reply = can('messages:send') ? () => setReplying(true) : undefined
  const toggleSeen = can('messages:write') ? () => mark.run() : undefined
  useKeys({ r: reply, u: toggleSeen })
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
        {toggleSeen && (
          <button type="button" title="Shortcut: u" onClick={toggleSeen}>
            {seen ? 'Mark unread' : 'Mark read'}
          </button>
        )}
        {reply && (
          <button type="button" title="Shortcut: r" onClick={reply}>
            Reply
          </button>
        )}
      </header>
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
      <Problem error={mark.error ?? download.error} />
      {message.unreadable && <Notice tone="warn">{message.unreadable}</Notice>}
      <Findings {...message.otp} />
      {message.attachments.length > 0 && (
        <div class="row wrap">
          {message.attachments.map(({ index, filename, size }) => (
            <button key={index} type="button" class="attachment" onClick={() => download.run(index)}>
              <Icon path="M12 4v11M7 11l5 5 5-5M5 20h14" />
              <span class="clip">{filename ?? `Attachment ${index + 1}`}</span>
              <span class="quiet">{fileSize(size)}</span>
            </button>
          ))}
        </div>
      )}
      <MailBody
        text={message.text}
        html={message.html}
        embedded={embedded}
        source={() => client.downloadSource({ address, id })}
      />
      {replying && <Compose from={address} original={message} onClose={() => setReplying(false)} />}
    </>
  )
}
