import { ApiError } from '@openagentemail/tool-schema'
import { positionOf } from './notice.ts'

const UNIT_SEC: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400 }

export interface Since {
  afterPosition: number
  from: Date
}

function unixTime(since: string, now: Date): number {
  if (since === 'all') return 0
  if (/^\d{1,10}$/.test(since)) return Number(since)
  if (/^\d{4}-\d\d-\d\dT.*(Z|[+-]\d\d:\d\d)$/.test(since)) return Date.parse(since) / 1000
  if (!/^(\d+(\.\d+)?[smhd])+$/.test(since)) return Number.NaN
  const parts = [...since.matchAll(/([\d.]+)(\w)/g)]
  return parts.reduce(
    (time, [, count, unit = '']) => time - Number(count) * (UNIT_SEC[unit] ?? 0),
    +now / 1000,
  )
}

/** Takes what ntfy's own `since` does (an id, a duration, a Unix time, `all`), and ISO 8601. */
export function parseSince(since: string, now: Date): Since {
  const afterPosition = positionOf(since)
  const time = afterPosition === undefined ? unixTime(since, now) : 0
  if (Number.isNaN(time)) {
    throw new ApiError(
      'invalid_request',
      'since: must be a notification’s id, a duration such as 10m or 1h30m, or a Unix time in seconds.',
    )
  }
  return { afterPosition: afterPosition ?? 0, from: new Date(Math.max(0, time) * 1000) }
}
