import type { FileOutput } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Problem } from '../components/notice.tsx'
import { Tabs } from '../components/tabs.tsx'
import { useLoad } from '../data/use-load.ts'
import { save } from './files.ts'
import { HtmlFrame, type HtmlFrameProps } from './html-frame.tsx'

// Laying out megabytes of base64 would freeze the page.
const SOURCE_BYTES_SHOWN = 200_000

function Source({ load }: { load(): Promise<FileOutput> }): VNode {
  const { value: file, error } = useLoad(load, [])
  if (!file) return <Problem error={error} />
  return (
    <>
      <div class="row">
        <button type="button" onClick={() => save(file)}>
          Download .eml
        </button>
        {file.content.length > SOURCE_BYTES_SHOWN && <span class="quiet">Only the start is shown.</span>}
      </div>
      <pre>{new TextDecoder().decode(file.content.subarray(0, SOURCE_BYTES_SHOWN))}</pre>
    </>
  )
}

interface MailBodyProps extends Partial<HtmlFrameProps> {
  text: string
  source?(): Promise<FileOutput>
}

export function MailBody({ text, html, embedded, source }: MailBodyProps): VNode {
  const [tab, setTab] = useState(html ? 'HTML' : 'Text')
  const names = [...(html ? ['HTML'] : []), 'Text', ...(source ? ['Source'] : [])]
  return (
    <>
      {names.length > 1 && <Tabs names={names} current={tab} onChange={setTab} />}
      {tab === 'HTML' && html && (
        <>
          <HtmlFrame html={html} embedded={embedded} />
          <small class="quiet">Remote images are blocked, so the sender cannot tell that you looked.</small>
        </>
      )}
      {tab === 'Text' && <div class="mail-text">{text}</div>}
      {tab === 'Source' && source && <Source load={source} />}
    </>
  )
}
