import type { Message } from '@openagentemail/client'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { AddressInput } from '../components/address-input.tsx'
import { FormDialog } from '../components/dialog.tsx'
import { optionalText, textOf } from '../components/form.tsx'
import { placeOf } from '../pages/approvals/statuses.ts'
import { navigate } from '../shell/router.ts'
import { useSession } from '../shell/session.ts'
import { dataUrl } from './files.ts'
import { addressesIn } from './header-text.ts'

export const ANSWERS = {
  reply: { title: 'Reply', key: 'r', adds: 'The mail is quoted below your text.' },
  'reply-all': { title: 'Reply all', key: 'a', adds: 'The mail is quoted below your text.' },
  forward: { title: 'Forward', key: 'f', adds: 'The mail follows your text, with its attachments.' },
}
export type Answer = keyof typeof ANSWERS

async function attachmentOf(
  file: File,
): Promise<{ filename: string; contentBase64: string; contentType?: string }> {
  const url = await dataUrl(file)
  return { filename: file.name, contentBase64: url.split(',')[1] ?? '', contentType: file.type || undefined }
}

interface ComposeProps {
  from?: string
  /** The server writes what is left blank, and the quote. */
  original?: { address: string; message: Message; action: Answer }
  onClose(): void
}

export function Compose({ from, original, onClose }: ComposeProps): VNode {
  const { client, address } = useSession()
  // One for the draft, so that pressing Send again after a lost answer sends nothing twice.
  const [idempotencyKey] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join('-'))

  async function send(fields: FormData): Promise<void> {
    const files = (fields.getAll('files') as File[]).filter(({ name }) => name)
    const to = addressesIn(textOf(fields, 'to'))
    const result = await client.sendMessage({
      from: textOf(fields, 'from'),
      to: to.length > 0 ? to : undefined,
      cc: addressesIn(textOf(fields, 'cc')),
      subject: original ? optionalText(fields, 'subject') : textOf(fields, 'subject'),
      text: textOf(fields, 'text'),
      attachments: await Promise.all(files.map(attachmentOf)),
      original: original && { address: original.address, id: original.message.id, action: original.action },
      idempotencyKey,
    })
    onClose()
    navigate(placeOf(result))
  }

  const answered = original?.action === 'forward' ? undefined : original?.message
  const others = original?.action === 'reply-all' ? addressesIn(`${answered?.to},${answered?.cc ?? ''}`) : []
  const replyTo = [
    ...addressesIn(answered?.replyTo ?? answered?.from ?? ''),
    ...others.filter((other) => other.toLowerCase() !== from),
  ]
  return (
    <FormDialog
      title={original ? ANSWERS[original.action].title : 'New message'}
      submit="Send"
      onSubmit={send}
      onClose={onClose}
    >
      {/* biome-ignore lint/a11y/noLabelWithoutControl: AddressInput is the control. */}
      <label>
        From
        <AddressInput name="from" initial={from ?? address} placeholder="One of your addresses" required />
      </label>
      <label>
        To
        <input name="to" placeholder={replyTo[0]} required={!answered} autofocus={original && !answered} />
        {replyTo.length > 1 && <small class="quiet">It also goes to {replyTo.slice(1).join(', ')}.</small>}
      </label>
      <label>
        Cc
        <input name="cc" />
      </label>
      <label>
        Subject
        <input name="subject" placeholder={original?.message.subject} />
      </label>
      <textarea name="text" aria-label="Message" rows={8} autofocus={Boolean(answered)} />
      {original && <small class="quiet">{ANSWERS[original.action].adds}</small>}
      <input type="file" name="files" aria-label="Attachments" multiple />
    </FormDialog>
  )
}
