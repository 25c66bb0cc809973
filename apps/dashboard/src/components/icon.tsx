import type { VNode } from 'preact'

/** `path` is drawn with a stroke, on a grid of 24. */
export function Icon({ path }: { path: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" width={16} height={16} aria-hidden="true">
      <path d={path} />
    </svg>
  )
}
