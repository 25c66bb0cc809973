const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ')
/** Hours east of UTC: the names of RFC 5322 §4.3, and other common ones with a single meaning. */
const ZONES = new Map(
  Object.entries({
    ...{ est: -5, edt: -4, cst: -6, cdt: -5, mst: -7, mdt: -6, pst: -8, pdt: -7 },
    ...{
      bst: 1,
      cet: 1,
      met: 1,
      cest: 2,
      mest: 2,
      eet: 2,
      eest: 3,
      msk: 3,
      jst: 9,
      kst: 9,
      aest: 10,
      aedt: 11,
    },
  }),
)

const TIME = String.raw`(?<hour>\d\d?)[:.](?<minute>\d\d?)(?:[:.](?<second>\d\d?)(?:\.\d+)?)?(?: ?(?<half>[ap]m)\b)?`
const FORMS = [
  String.raw`\b(?<day>\d\d?)[ -](?<month>[a-z]{3})[a-z.]*[ -](?<year>\d{2,4}) ${TIME}(?<zone>.*)`,
  String.raw`\b(?<month>[a-z]{3})[a-z.]* (?<day>\d\d?) (?<year>\d{4}) (?:at )?${TIME}(?<zone>.*)`,
  String.raw`\b(?<month>[a-z]{3}) (?<day>\d\d?) ${TIME}(?<zone> \S+)? (?<year>\d{4})`,
  String.raw`^(?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d)(?:[t ]${TIME}(?<zone>.*))?`,
  String.raw`\b(?<day>\d\d?) (?<month>[a-z]{3})[a-z]* (?<year>\d{4})$`,
].map((form) => new RegExp(form))

/**
 * A Date header as ISO 8601, or null. `new Date` will not do: it finds a date in "Order 12", turns
 * 31 February into March, and reads a time with no zone in the server's own.
 */
export function parseDate(value = ''): string | null {
  const written = value
    .slice(0, 200)
    .toLowerCase()
    .replace(/[\s,]+/g, ' ')
    .trim()
  const fields = FORMS.find((form) => form.test(written))?.exec(written)?.groups
  if (!fields) return null
  const { month: monthName = '', hour = '0', minute = '0', second = '0', half, zone = '' } = fields
  const month = /\d/.test(monthName) ? Number(monthName) - 1 : MONTHS.indexOf(monthName)
  const shortYear = Number(fields.year)
  const year = shortYear < 50 ? shortYear + 2000 : shortYear < 1000 ? shortYear + 1900 : shortYear
  const hours = half ? (Number(hour) % 12) + (half === 'pm' ? 12 : 0) : Number(hour)
  const day = new Date(Date.UTC(year, month, Number(fields.day)))
  if (year < 1970 || year > 9998 || day.getUTCMonth() !== month) return null
  if (hours > 23 || Number(minute) > 59 || Number(second) > 60) return null
  const minutes = hours * 60 + Number(minute) - zoneMinutes(zone)
  return new Date(day.getTime() + (minutes * 60 + Number(second)) * 1000).toISOString()
}

/** A zone that is missing or unknown counts as UTC (RFC 5322 §4.3). */
function zoneMinutes(zone: string): number {
  const [, sign, hours, minutes = '0'] = /([+-])(\d\d?):?(\d\d)?\b/.exec(zone) ?? []
  if (sign) return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes))
  return (ZONES.get(/[a-z]+/.exec(zone)?.[0] ?? '') ?? 0) * 60
}
