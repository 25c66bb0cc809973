import type { ComponentChildren, VNode } from 'preact'

export function textOf(fields: FormData, name: string): string {
  return String(fields.get(name) ?? '')
}

/** Undefined for a field that was left blank. */
export function optionalText(fields: FormData, name: string): string | undefined {
  return textOf(fields, name).trim() || undefined
}

export function Form({
  onSubmit,
  children,
}: {
  onSubmit(fields: FormData): unknown
  children: ComponentChildren
}): VNode {
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault()
        onSubmit(new FormData(event.currentTarget))
      }}
    >
      {children}
    </form>
  )
}
