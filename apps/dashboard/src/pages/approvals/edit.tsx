import type { SendResult, WholeDraft } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { FormDialog } from '../../components/dialog.tsx'
import { optionalText, textOf } from '../../components/form.tsx'
import { addressesIn } from '../../mail/header-text.ts'
import { useSession } from '../../shell/session.ts'

interface EditProps {
  draft: WholeDraft
  onDone(result: SendResult): Promise<void>
  onClose(): void
}

export function EditDialog({ draft, onDone, onClose }: EditProps): VNode {
  const { client } = useSession()
  const lines = [
    ['To', 'to', draft.to.join(', ')],
    ['Cc', 'cc', draft.cc.join(', ')],
    ['Bcc', 'bcc', draft.bcc.join(', ')],
    ['Reply to', 'replyTo', draft.replyTo],
    ['Subject', 'subject', draft.subject],
  ]

  async function save(fields: FormData): Promise<void> {
    const text = textOf(fields, 'text')
    const result = await client.updateDraft({
      id: draft.id,
      revision: draft.revision,
      to: addressesIn(textOf(fields, 'to')),
      cc: addressesIn(textOf(fields, 'cc')),
      bcc: addressesIn(textOf(fields, 'bcc')),
      replyTo: optionalText(fields, 'replyTo') ?? null,
      subject: textOf(fields, 'subject'),
      // A browser rewrites line ends, which must not count as a change: that would drop the HTML.
      text: text === draft.writtenText.replace(/\r\n?/g, '\n') ? undefined : text,
      removeAttachments: fields.getAll('remove').map(Number),
    })
    await onDone(result)
  }

  return (
    <FormDialog title="Edit mail" submit="Save" onSubmit={save} onClose={onClose}>
      {lines.map(([label, name, value]) => (
        <label key={name}>
          {label}
          <input name={name} defaultValue={value} required={name === 'to'} />
        </label>
      ))}
      {draft.writtenHtml && <small class="quiet">If you change the text, it replaces the HTML too.</small>}
      <textarea name="text" aria-label="Message" rows={6} defaultValue={draft.writtenText} />
      {draft.text !== draft.writtenText && <small class="quiet">The quoted mail stays below it.</small>}
      {draft.attachments.map(({ index, filename }) => (
        <label key={index} class="choice">
          <input type="checkbox" name="remove" value={index} />
          Remove {filename}
        </label>
      ))}
    </FormDialog>
  )
}
