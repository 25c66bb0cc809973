import type { VNode } from 'preact'

const today = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' })
const thisYear = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric' })
const earlier = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' })
const whole = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' })

function shortFormat(date: Date): Intl.DateTimeFormat {
  const now = new Date()
  if (date.toDateString() === now.toDateString()) return today
  return date.getFullYear() === now.getFullYear() ? thisYear : earlier
}

export function Time({ at, exact }: { at: string; exact?: boolean }): VNode {
  const date = new Date(at)
  return (
    <time class="quiet" dateTime={at} title={whole.format(date)}>
      {(exact ? whole : shortFormat(date)).format(date)}
    </time>
  )
}
