import type { SendResult } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Facts } from '../../components/facts.tsx'
import { Notice, Problem } from '../../components/notice.tsx'
import { Time } from '../../components/time.tsx'
import { useLoad } from '../../data/use-load.ts'
import { Attachments } from '../../mail/attachments.tsx'
import { subjectOf } from '../../mail/header-text.ts'
import { HtmlFrame } from '../../mail/html-frame.tsx'
import { navigate } from '../../shell/router.ts'
import { useSession } from '../../shell/session.ts'
import { Decisions } from './decisions.tsx'
import { placeOf, STATUSES } from './statuses.ts'

interface DraftReaderProps {
  id: string
  /** The revision in the list, which is kept fresh. */
  latest: number | undefined
  /** The list's own address. */
  closed: string
}

/** It never reloads by itself, so that the revision that is approved is the one that was read. */
export function DraftReader({ id, latest = 0, closed }: DraftReaderProps): VNode {
  const { client, listeners } = useSession()
  const { value: draft, error, reload } = useLoad(() => client.getDraft({ id }), [])
  const [refusedAt, setRefusedAt] = useState<number>()
  const [editedTo, setEditedTo] = useState<number>()
  if (!draft) return <Problem error={error} />
  if (draft.status === 'discarded') return <Notice tone="neutral">This mail was discarded.</Notice>
  const { tone, says } = STATUSES[draft.status]

  function announce(): void {
    // The list and the menu's count need not wait for their next poll.
    for (const listener of listeners) listener({ type: 'ready', id: '', data: {} })
  }
  function onDecided(): void {
    navigate(closed)
    announce()
  }
  async function onChanged(result: SendResult): Promise<void> {
    if (result.status === draft?.status) {
      setEditedTo(result.revision)
      await reload()
    } else navigate(placeOf(result))
    announce()
  }

  return (
    <>
      <header class="row wrap">
        <h2>{subjectOf(draft)}</h2>
        <Decisions
          key={draft.revision}
          draft={draft}
          onDecided={onDecided}
          onChanged={onChanged}
          onStale={() => setRefusedAt(draft.revision)}
        />
      </header>
      <Problem error={error} />
      {(latest > draft.revision || refusedAt === draft.revision) && (
        <div class="row wrap">
          <Notice tone="bad">
            This mail has changed since you opened it
            {refusedAt === draft.revision ? ', so nothing was done.' : '.'}
          </Notice>
          <button type="button" onClick={reload}>
            Show the new version
          </button>
        </div>
      )}
      {editedTo !== undefined && draft.revision > editedTo && (
        <Notice tone="bad">It was changed again after your edit.</Notice>
      )}
      <Notice tone={tone}>{`Not sent. ${says} ${draft.reason ?? ''}`}</Notice>
      <Facts
        of={{
          From: draft.fromName ? `${draft.fromName} <${draft.from}>` : draft.from,
          To: draft.to.join(', '),
          Cc: draft.cc.join(', '),
          Bcc: draft.bcc.join(', '),
          'Reply to': draft.replyTo,
          'Send at': draft.sendAt && <Time at={draft.sendAt} exact />,
        }}
      />
      <Attachments
        files={draft.attachments}
        download={(index) => client.downloadDraftAttachment({ id, index })}
      />
      {draft.html && (
        <>
          <strong>HTML, which most readers are shown</strong>
          <HtmlFrame key={draft.revision} html={draft.html} />
          <details>
            <summary>HTML source, with any hidden text, links and remote images</summary>
            <pre>{draft.html}</pre>
          </details>
          <strong>Plain text</strong>
        </>
      )}
      <div class="mail-text">{draft.text}</div>
    </>
  )
}
