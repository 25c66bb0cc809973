import type { ComponentChildren, VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { Icon } from '../components/icon.tsx'
import { PagedList } from '../components/paged-list.tsx'
import { Time } from '../components/time.tsx'
import { useKeys } from '../data/use-keys.ts'
import type { Paged } from '../data/use-paged.ts'
import { navigate } from '../shell/router.ts'
import { useSession } from '../shell/session.ts'
import { Compose } from './compose.tsx'
import './mail.css'

export interface MailRow {
  href: string
  who: string
  at: string
  subject: string
  detail: string
  badge?: ComponentChildren
  unread?: boolean
}

interface MailSplitProps<Item> {
  title: string
  search?: ComponentChildren
  filters: ComponentChildren
  /** The address that a new message starts from. */
  from: string | undefined
  list: Paged<Item>
  row(item: Item): MailRow
  empty: ComponentChildren
  /** The list's own address, with nothing open. */
  closed: string
  /** The key of the open item, which `children` shows. */
  open: string | undefined
  children: ComponentChildren
}

function Row({ row, current }: { row: MailRow; current: boolean }): VNode {
  return (
    <li>
      <a href={row.href} class={row.unread ? 'unread' : undefined} aria-current={current}>
        <span class="row">
          <span class="who grow clip">{row.who}</span>
          <Time at={row.at} />
        </span>
        <span class="clip">{row.subject}</span>
        <span class="row">
          <small class="grow clip quiet">{row.detail}</small>
          {row.badge}
        </span>
      </a>
    </li>
  )
}

/** A list of mail beside the one that is open. A narrow screen shows one or the other. */
export function MailSplit<Item>(props: MailSplitProps<Item>): VNode {
  const { title, list, row, open, closed } = props
  const [composing, setComposing] = useState(false)
  const compose = useSession().can('messages:send') ? () => setComposing(true) : undefined

  function step(by: number): void {
    const { items = [] } = list
    const next = items[items.findIndex((item) => list.keyOf(item) === open) + by]
    if (next) navigate(row(next).href)
    else if (by > 0) void list.more?.()
  }
  useKeys({
    j: () => step(1),
    k: () => step(-1),
    c: compose,
    Escape: open ? () => navigate(closed) : undefined,
  })
  useEffect(() => {
    document.querySelector('.mail-list [aria-current=true]')?.scrollIntoView({ block: 'nearest' })
  }, [open])

  return (
    <div class={open ? 'split reading' : 'split'}>
      <section class="mail-list" aria-label={title}>
        <header class="stack">
          <div class="row">
            <h1 class="grow">{title}</h1>
            {compose && (
              <button type="button" class="primary" onClick={compose}>
                Compose
              </button>
            )}
          </div>
          {props.search}
          <div class="row">{props.filters}</div>
        </header>
        <div class="rows">
          <PagedList list={list} empty={props.empty}>
            {(items) => (
              <ul>
                {items.map((item) => (
                  <Row key={list.keyOf(item)} row={row(item)} current={list.keyOf(item) === open} />
                ))}
              </ul>
            )}
          </PagedList>
        </div>
      </section>
      {open ? (
        <article key={open} class="reader stack">
          <a class="back row" href={closed}>
            <Icon path="M15 5l-7 7 7 7" />
            {title}
          </a>
          {props.children}
        </article>
      ) : (
        <p class="reader idle quiet">
          <kbd>j</kbd> <kbd>k</kbd> move through the list, <kbd>c</kbd> writes a message
        </p>
      )}
      {composing && <Compose from={props.from} onClose={() => setComposing(false)} />}
    </div>
  )
}
