import type { AttachmentPage, FileOutput } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { ShownDialog } from '../components/dialog.tsx'
import { Icon } from '../components/icon.tsx'
import { Notice, Problem } from '../components/notice.tsx'
import { PagedList } from '../components/paged-list.tsx'
import { useAction } from '../data/use-action.ts'
import { usePaged } from '../data/use-paged.ts'
import { fileSize, save } from './files.ts'

function Pages({ read }: { read(offset?: number): Promise<AttachmentPage> }): VNode {
  const list = usePaged(
    async (cursor) => {
      const page = await read(cursor ? Number(cursor) : undefined)
      return { items: [page], nextCursor: page.nextOffset?.toString() }
    },
    ({ offset }) => String(offset),
    [],
  )
  const [first] = list.items ?? []
  if (first?.kind === 'image')
    return <img class="picture" alt="" src={`data:${first.contentType};base64,${first.contentBase64}`} />
  return (
    <>
      {!(first || list.error) && <p class="quiet">Reading…</p>}
      {first?.notice && <Notice tone="warn">{first.notice}</Notice>}
      <PagedList list={list} empty={null}>
        {(pages) => <pre>{pages.map(({ text }) => text).join('')}</pre>}
      </PagedList>
    </>
  )
}

interface AttachmentsProps {
  files: Array<{ index: number; filename: string | null; size: number }>
  download(index: number): Promise<FileOutput>
  /** A file as an agent reads it. */
  read?(index: number, offset?: number): Promise<AttachmentPage>
}

export function Attachments({ files, download, read }: AttachmentsProps): VNode | null {
  const saving = useAction((index: number) => download(index).then(save))
  const [shown, setShown] = useState<{ index: number; name: string }>()
  if (files.length === 0) return null
  return (
    <div class="row wrap">
      {files.map(({ index, filename, size }) => {
        const name = filename ?? `Attachment ${index + 1}`
        return (
          <span key={index} class="attachment row">
            <button type="button" onClick={() => saving.run(index)}>
              <Icon path="M12 4v11M7 11l5 5 5-5M5 20h14" />
              <span class="clip">{name}</span>
              <span class="quiet">{fileSize(size)}</span>
            </button>
            {read && (
              <button type="button" aria-label={`Read ${name}`} onClick={() => setShown({ index, name })}>
                Read
              </button>
            )}
          </span>
        )
      })}
      <Problem error={saving.error} />
      {shown && read && (
        <ShownDialog title={shown.name} onClose={() => setShown(undefined)}>
          <Pages read={(offset) => read(shown.index, offset)} />
        </ShownDialog>
      )}
    </div>
  )
}
