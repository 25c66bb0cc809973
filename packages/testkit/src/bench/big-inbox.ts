// One inbox holds all the mail, unread. So Mailpit can use its plain list, which is faster than its search.
import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Inbox, type Listed, type Read, seededRandom, until } from './black-box.mjs'
import { compare, type Figures } from './comparison.ts'
import { checkRead, cycle, deliver, deliverAll, serialOf, smallMail, subjectOf } from './delivery.ts'
import { MAX_PAGE, shuffled, timedRead } from './stored.ts'
import { type Suite, scaled } from './suite.ts'
import type { Target } from './targets.ts'
import { checked, medianOf, PARKING_MS, pending, type Sample } from './timing.ts'

const PAGE = 50

interface Query {
  limit: number
  unread?: true
  /** Our cursor, or Mailpit's offset. */
  from?: string
}

function pageOf({ kind, request }: Target, inbox: Inbox, { limit, unread, from }: Query): Promise<Buffer> {
  const ours = `/v1/messages?address=${inbox.address}&${unread ? 'unread=true&' : ''}${from ? `cursor=${from}&` : ''}`
  const mailpit = `/api/v1/${unread ? 'search?query=is:unread&' : 'messages?'}start=${from ?? 0}&`
  return request('GET', `${kind === 'oae' ? ours : mailpit}limit=${limit}`, inbox)
}

/** The newest `count` rows, and where the page after them starts. */
async function walk(target: Target, inbox: Inbox, count: number): Promise<{ rows: Listed[]; from?: string }> {
  const rows: Listed[] = []
  let from: string | undefined
  while (rows.length < count) {
    const bytes = await pageOf(target, inbox, { limit: Math.min(MAX_PAGE, count - rows.length), from })
    const page = target.driver.parseList(bytes)
    assert.ok(page.length > 0, `the list ends after ${rows.length} messages`)
    rows.push(...page)
    from = target.kind === 'oae' ? JSON.parse(bytes.toString()).nextCursor : String(rows.length)
  }
  assert.equal(new Set(rows.map(({ subject }) => subject)).size, count)
  return { rows, from }
}

async function poll(target: Target, inbox: Inbox, subject: string): Promise<Read> {
  const { driver } = target
  const probe = async (): Promise<Listed | undefined> =>
    driver.parseList(await pageOf(target, inbox, { limit: 3 })).find((row) => row.subject === subject)
  return driver.parseMessage(await driver.read(inbox, (await until(subject, probe, { pauseMs: 0 })).id))
}

/** Fills an inbox, and gives what there is to time in it, by figure. Take them in order. */
export async function fillInbox(
  target: Target,
  count: number,
  figures: Figures,
): Promise<Record<string, Sample>> {
  const { driver, smtp } = target
  const inbox = await driver.createIdentity('big')
  figures['ingest, mails/s'] = await deliverAll(smtp, count - PAGE, (n) => smallMail(inbox.address, n))
  // One by one, so that the order of the first page is known.
  let serial = count - PAGE
  for (; serial < count; serial++) await deliver(smtp, smallMail(inbox.address, serial))

  const { rows, from } = await walk(target, inbox, count >> 1)
  const newer = new Set(rows.map(({ subject }) => serialOf(subject)))
  const listing =
    (query: Partial<Query>, belongs: (serial: number) => boolean): Sample =>
    () =>
      checked(
        () => pageOf(target, inbox, { limit: PAGE, ...query }),
        (bytes) => {
          const serials = driver.parseList(bytes).map(({ subject }) => serialOf(subject))
          assert.ok(new Set(serials).size === PAGE && serials.every(belongs), `wrong page: ${serials}`)
        },
      )
  const isNewest = (listed: number): boolean => listed >= count - PAGE

  async function wake(): Promise<number> {
    const expected = serial++
    const subject = subjectOf(expected)
    const parked = driver.parksWaits ? pending(driver.wait(inbox, subject)) : undefined
    await sleep(PARKING_MS)
    const arrive = (): Promise<Read> =>
      deliver(smtp, smallMail(inbox.address, expected)).then(() => parked ?? poll(target, inbox, subject))
    return checked(arrive, (got) => checkRead(got, expected))
  }

  const unread = shuffled(rows, seededRandom(5))
  let reads = 0
  function read(): Promise<number> {
    const { id, subject } = cycle(unread, reads++)
    return timedRead(target, { inbox, id, serial: serialOf(subject) })
  }

  return {
    'list 50, p50 ms': listing({}, isNewest),
    'list 50 from the middle, p50 ms': listing({ from }, (listed) => !newer.has(listed)),
    'list 50 unread, p50 ms': listing({ unread: true }, isNewest),
    'new mail, until a wait has it, p50 ms': wake,
    'read at random, p50 ms': read,
  }
}

export const bigInbox: Suite = (options) => {
  const count = scaled(options, 100_000, 2 * PAGE)
  const limits = { count: scaled(options, 300, 3), seconds: 2 }
  return compare(`One inbox with ${count} small, unread messages`, options, async (target, figures) => {
    for (const [name, sample] of Object.entries(await fillInbox(target, count, figures)))
      figures[name] = await medianOf(limits, sample)
  })
}
