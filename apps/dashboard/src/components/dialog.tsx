import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { useAction } from '../data/use-action.ts'
import { Form } from './form.tsx'
import { Problem } from './notice.tsx'
import './dialog.css'

interface DialogProps {
  title: string
  onClose(): void
  children: ComponentChildren
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null)
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null
    const element = dialog.current
    element?.showModal()
    return () => {
      element?.close()
      opener?.focus()
    }
  }, [])

  function onEscape(event: Event): void {
    const draft = dialog.current?.querySelector('textarea')?.value
    if (draft && !confirm('Discard what you wrote?')) event.preventDefault()
    else onClose()
  }
  return (
    <dialog ref={dialog} aria-label={title} onCancel={onEscape}>
      <div class="stack">
        <h2>{title}</h2>
        {children}
      </div>
    </dialog>
  )
}

interface FormDialogProps extends DialogProps {
  submit: string
  danger?: boolean
  /** It closes the dialog itself. A failure is shown, with the fields kept. */
  onSubmit(fields: FormData): Promise<unknown>
}

export function FormDialog({ submit, danger, onSubmit, children, ...dialog }: FormDialogProps): VNode {
  const action = useAction(onSubmit)
  return (
    <Dialog {...dialog}>
      <Form onSubmit={action.run}>
        {children}
        <div class="stack pinned">
          <Problem error={action.error} />
          <div class="row end">
            <button type="button" onClick={dialog.onClose}>
              Cancel
            </button>
            <button type="submit" class={danger ? 'danger' : 'primary'} disabled={action.busy}>
              {submit}
            </button>
          </div>
        </div>
      </Form>
    </Dialog>
  )
}

/** For something to read or copy, with nothing to decide. */
export function ShownDialog({ children, ...dialog }: DialogProps): VNode {
  return (
    <Dialog {...dialog}>
      {children}
      <div class="row end">
        <button type="button" class="primary" onClick={dialog.onClose}>
          Done
        </button>
      </div>
    </Dialog>
  )
}
