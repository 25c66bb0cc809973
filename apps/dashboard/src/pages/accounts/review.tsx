import type { FileOutput, WholeHeldAccountMail } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Dialog, FormDialog, ShownDialog } from '../../components/dialog.tsx'
import { Facts } from '../../components/facts.tsx'
import { optionalText, textOf } from '../../components/form.tsx'
import { Notice, Problem } from '../../components/notice.tsx'
import { useAction } from '../../data/use-action.ts'
import { useLoad } from '../../data/use-load.ts'
import { MailBody } from '../../mail/body.tsx'
import { fileSize, save } from '../../mail/files.ts'
import { useSession } from '../../shell/session.ts'

interface StepProps {
  mail: WholeHeldAccountMail
  onClose(): void
}

const HEADERS = { to: 'To', cc: 'Cc', bcc: 'Bcc', subject: 'Subject' } as const
const FIELDS = ['to', 'cc', 'bcc', 'subject'] as const

function EditDialog({
  mail,
  onSaved,
  onClose,
}: StepProps & { onSaved(mail: WholeHeldAccountMail): void }): VNode {
  const { client } = useSession()
  async function submit(fields: FormData): Promise<void> {
    const lines = (text: string): string => text.replace(/\r\n?/g, '\n')
    const text = textOf(fields, 'text')
    const headers = Object.fromEntries(FIELDS.map((name) => [name, textOf(fields, name)]))
    const body = lines(text) === lines(mail.text) ? {} : { text }
    onSaved(await client.editHeldAccountMail({ id: mail.id, digest: mail.digest, ...headers, ...body }))
  }
  return (
    <FormDialog title="Edit the mail" submit="Save" onSubmit={submit} onClose={onClose}>
      {FIELDS.map((name) => (
        <label key={name}>
          {HEADERS[name]}
          <input name={name} defaultValue={mail[name] ?? ''} />
        </label>
      ))}
      <label>
        Text
        <textarea name="text" rows={10} defaultValue={mail.text} />
      </label>
      {mail.html && <small class="quiet">Changing the text removes the HTML version.</small>}
    </FormDialog>
  )
}

function Message({ mail }: Pick<StepProps, 'mail'>): VNode {
  const { client } = useSession()
  const { account, folder: mailbox, uid, from, to, cc, bcc, replyTo, subject, reason } = mail
  const download = useAction(async (index: number) => {
    const {
      filename,
      contentType,
      content_base64 = '',
    } = await client.getAccountAttachment({ account, mailbox, uid, index })
    const content = Uint8Array.from(atob(content_base64), (char) => char.charCodeAt(0))
    save({ filename: filename ?? `attachment-${index}`, contentType, content })
  })
  const source = async (): Promise<FileOutput> => ({
    filename: `${mail.id}.eml`,
    contentType: 'message/rfc822',
    content: new TextEncoder().encode(mail.source),
  })
  return (
    <>
      <Facts
        of={{
          From: from,
          To: to,
          Cc: cc,
          Bcc: bcc,
          'Reply-To': replyTo,
          Subject: subject,
          Client: mail.client,
          Why: reason,
        }}
      />
      {mail.html && <Notice tone="accent">Read both the HTML and the text: they can differ.</Notice>}
      <MailBody text={mail.text} html={mail.html ?? undefined} source={source} />
      <div class="row wrap">
        {mail.attachments.map(({ index, filename, size }) => (
          <button key={index} type="button" onClick={() => download.run(index)}>
            {filename ?? 'Attachment'} ({fileSize(size)})
          </button>
        ))}
      </div>
      <Problem error={download.error} />
    </>
  )
}

function Review({ mail: first, onClose }: StepProps): VNode {
  const { client } = useSession()
  const [mail, setMail] = useState(first)
  const [step, setStep] = useState<'edit' | 'reject'>()
  const [warning, setWarning] = useState<string>()
  const { id, digest } = mail
  const back = (): void => setStep(undefined)
  const approve = useAction(async () => {
    const sent = await client.approveHeldAccountMail({ id, digest })
    if (sent.warning) setWarning(sent.warning)
    else onClose()
  })

  function saved(edited: WholeHeldAccountMail): void {
    setMail(edited)
    back()
  }
  if (warning)
    return (
      <ShownDialog title="Sent, with a warning" onClose={onClose}>
        <p>{warning}</p>
      </ShownDialog>
    )
  if (step === 'edit') return <EditDialog mail={mail} onSaved={saved} onClose={back} />
  if (step === 'reject') {
    const reject = (fields: FormData): Promise<void> =>
      client.rejectHeldAccountMail({ id, reason: optionalText(fields, 'reason') }).then(onClose)
    return (
      <FormDialog title="Reject the mail?" submit="Reject" danger onSubmit={reject} onClose={back}>
        <label>
          Reason, for the agent
          <input name="reason" maxLength={1000} />
        </label>
      </FormDialog>
    )
  }
  return (
    <Dialog title="Review the mail" onClose={onClose}>
      <Message mail={mail} />
      <Problem error={approve.error} />
      <div class="row end wrap">
        <button type="button" onClick={onClose}>
          Close
        </button>
        <button type="button" onClick={() => setStep('edit')}>
          Edit
        </button>
        <button type="button" class="danger" onClick={() => setStep('reject')}>
          Reject
        </button>
        <button type="button" class="primary" disabled={approve.busy} onClick={() => approve.run()}>
          Approve and send
        </button>
      </div>
    </Dialog>
  )
}

export function ReviewDialog({ id, onClose }: { id: string; onClose(): void }): VNode | null {
  const { client } = useSession()
  const { value: mail, error } = useLoad(() => client.getHeldAccountMail({ id }), [id])
  if (mail) return <Review mail={mail} onClose={onClose} />
  return error ? (
    <ShownDialog title="Review the mail" onClose={onClose}>
      <Problem error={error} />
    </ShownDialog>
  ) : null
}
