import type { ComponentChildren, VNode } from 'preact'
import './notice.css'

export type Tone = 'good' | 'warn' | 'bad' | 'accent' | 'neutral'

interface Toned {
  tone: Tone
  children: ComponentChildren
}

export function Badge({ tone, children }: Toned): VNode {
  return <span class={`badge ${tone}`}>{children}</span>
}

export function Notice({ tone, children }: Toned): VNode {
  return (
    <p class={`notice ${tone}`} role={tone === 'bad' ? 'alert' : 'note'}>
      {children}
    </p>
  )
}

export function Problem({ error }: { error: Error | undefined }): VNode | null {
  return error ? <Notice tone="bad">{error.message}</Notice> : null
}
