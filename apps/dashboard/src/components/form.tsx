import type { ComponentChildren, VNode } from 'preact'

export function textOf(fields: FormData, name: string): string {
  return String(fields.get(name) ?? '')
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
