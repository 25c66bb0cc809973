import type { Message } from '@openagentemail/client'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { AddressInput } from '../components/address-input.tsx'
import { FormDialog } from '../components/dialog.tsx'
import { textOf } from '../components/form.tsx'
import { href, navigate } from '../shell/router.ts'
import { useSession } from '../shell/session.ts'
import { dataUrl } from './files.ts'
import { addressesIn } from './header-text.ts'

// As many Message-IDs of the longest kind as a send may name.
const REFERENCES_KEPT = 8

async function attachmentOf(
  file: File,
): Promise<{ filename: string; contentBase64: string; contentType?: string }> {
  const url = await dataUrl(file)
  return { filename: file.name, contentBase64: url.split(',')[1] ?? '', contentType: file.type || undefined }
}

interface ComposeProps {
  from?: string
  /** The mail to reply to. */
  original?: Message
  onClose(): void
}

export function Compose({ from, original, onClose }: ComposeProps): VNode {
  const { client, address } = useSession()
  // One for the draft, so that pressing Send again after a lost answer sends nothing twice.
  const [idempotencyKey] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join('-'))

  async function send(fields: FormData): Promise<void> {
    const files = (fields.getAll('files') as File[]).filter(({ name }) => name)
    const references = original?.messageId ? original.references?.slice(-REFERENCES_KEPT) : undefined
    const { id } = await client.sendMessage({
      from: textOf(fields, 'from'),
      to: addressesIn(textOf(fields, 'to')),
      cc: addressesIn(textOf(fields, 'cc')),
      subject: textOf(fields, 'subject'),
      text: textOf(fields, 'text'),
      attachments: await Promise.all(files.map(attachmentOf)),
      inReplyTo: original?.messageId,
      references: references?.length ? references : undefined,
      idempotencyKey,
    })
    onClose()
    navigate(href('/ui/sent', { id }))
  }

  const replyTo = original && addressesIn(original.replyTo ?? original.from).join(', ')
  return (
    <FormDialog title={original ? 'Reply' : 'New message'} submit="Send" onSubmit={send} onClose={onClose}>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: AddressInput is the control. */}
      <label>
        From
        <AddressInput name="from" initial={from ?? address} placeholder="One of your addresses" required />
      </label>
      <label>
        To
        <input name="to" defaultValue={replyTo} required />
      </label>
      <label>
        Cc
        <input name="cc" />
      </label>
      <label>
        Subject
        <input name="subject" defaultValue={original?.subject.replace(/^(re:\s*)?/i, 'Re: ')} />
      </label>
      <textarea name="text" aria-label="Message" rows={8} autofocus={Boolean(original)} />
      <input type="file" name="files" aria-label="Attachments" multiple />
    </FormDialog>
  )
}
