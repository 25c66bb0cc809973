import type { Notification, NotificationLevel } from '@openagentemail/tool-schema'

export const PRIORITIES = { urgent: 5, normal: 3, low: 1 } as const
const ID_PREFIX = 'ntf_'

export interface Content {
  title: string
  message: string
  level: NotificationLevel
  tags: string[]
}

/** A notification, whether a caller sent it or mail caused it. */
export interface Notice extends Content {
  position: number
  /** null: the owner. */
  recipientId: number | null
  from?: string
  createdAt: Date
}

export function toNotification({
  position,
  createdAt,
  title,
  message,
  level,
  tags,
  from,
}: Notice): Notification {
  const time = Math.floor(createdAt.getTime() / 1000)
  return { id: ID_PREFIX + position, time, title, message, priority: PRIORITIES[level], tags, from }
}

/** Undefined for text that is not a notification's id. */
export function positionOf(id: string): number | undefined {
  const digits = id.startsWith(ID_PREFIX) ? id.slice(ID_PREFIX.length) : ''
  return /^\d{1,15}$/.test(digits) ? Number(digits) : undefined
}
