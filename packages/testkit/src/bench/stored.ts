// Finds again the numbered mails that a suite delivered.
import assert from 'node:assert/strict'
import { type Inbox, spread } from './black-box.mjs'
import { checkRead, cycle, serialOf } from './delivery.ts'
import type { Target } from './targets.ts'
import { checked } from './timing.ts'

export const MAX_PAGE = 200

export interface Stored {
  inbox: Inbox
  id: string
  serial: number
}

/** Checks that the inboxes hold `count` different mails between them. None may hold more than a page. */
export async function listStored({ driver }: Target, inboxes: Inbox[], count: number): Promise<Stored[]> {
  const stored: Stored[] = []
  await spread({ lanes: 4, count: inboxes.length }, async (index) => {
    const inbox = cycle(inboxes, index)
    for (const { id, subject } of driver.parseList(await driver.list(inbox, MAX_PAGE)))
      stored.push({ inbox, id, serial: serialOf(subject) })
  })
  assert.equal(new Set(stored.map(({ serial }) => serial)).size, count)
  return stored.sort((a, b) => a.serial - b.serial)
}

export function timedRead(
  { driver }: Target,
  { inbox, id, serial }: Stored,
  check = checkRead,
): Promise<number> {
  return checked(
    () => driver.read(inbox, id),
    (bytes) => check(driver.parseMessage(bytes), serial),
  )
}

export function shuffled<Item>(items: Item[], random: () => number): Item[] {
  const keyed = items.map((item) => ({ item, key: random() }))
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item)
}
