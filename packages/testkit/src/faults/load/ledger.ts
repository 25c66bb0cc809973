/** What the server told its clients. Each mail, send and task change has a name of its own, used as its subject. */
export class Ledger {
  /** Mail that got a 250, with the digest of its attachment if it has one. */
  readonly mail = new Map<string, string | undefined>()
  readonly localSends = new Map<string, string>()
  /** The id of each send, by its name. */
  readonly relayedSends = new Map<string, string>()
  readonly taskChanges: string[] = []
  /** Message ids, in the order in which each reader was given them. */
  readonly waited: string[] = []
  readonly streamed: string[] = []
  /** Refusals that would make a client give up, or that blame it. */
  readonly wrongAnswers: string[] = []
  retries = 0
}

/** What the server and its peers hold afterwards. */
export interface Holdings {
  inbox: Array<{ id: string; name: string; digest?: string }>
  sends: Array<{ id: string; name: string; status: string | undefined }>
  relayed: string[]
  /** The relay has these, and never said so. */
  cutOff: string[]
  taskChanges: string[]
  taskMails: number
  webhookEvents: Array<{ id: string; messageId: string }>
}

function counted(names: string[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1)
  return counts
}

function* eachOnce(place: string, acknowledged: Iterable<string>, held: string[]): Generator<string> {
  const counts = counted(held)
  for (const name of acknowledged) if (!counts.has(name)) yield `${name} is missing from ${place}`
  for (const [name, count] of counts) if (count > 1) yield `${name} is ${count} times in ${place}`
}

function* auditSends(ledger: Ledger, { sends, relayed, cutOff }: Holdings): Generator<string> {
  const ids = new Map([...ledger.localSends, ...ledger.relayedSends])
  yield* eachOnce(
    'the send history',
    ids.keys(),
    sends.map(({ name }) => name),
  )
  for (const { id, name, status } of sends) {
    if (ids.get(name) !== id) yield `${name} is not stored under the id that its sender was given`
    const inDoubt = ledger.relayedSends.has(name) ? ['sent', 'unknown'] : ['sent']
    const allowed = cutOff.includes(name) ? ['unknown'] : inDoubt
    if (!allowed.includes(String(status))) yield `${name} reads ${status}, not ${allowed.join(' or ')}`
  }
  const sent = sends.filter(({ name, status }) => status === 'sent' && ledger.relayedSends.has(name))
  yield* eachOnce(
    'the relay',
    sent.map(({ name }) => name),
    relayed,
  )
}

function* auditEvents(ledger: Ledger, { inbox, webhookEvents }: Holdings): Generator<string> {
  const ids = inbox.map(({ id }) => id)
  // A webhook may repeat an event, but only under the same id.
  const events = new Map(webhookEvents.map(({ id, messageId }) => [id, messageId]))
  const readers = {
    waits: ledger.waited,
    'the event stream': ledger.streamed,
    'the webhook': [...events.values()],
  }
  for (const [reader, told] of Object.entries(readers)) {
    yield* eachOnce(reader, ids, told)
    yield* eachOnce(`the inbox, though ${reader} had it`, told, [...new Set(ids)])
  }
}

/** Every way in which the holdings break what was acknowledged. */
export function audit(ledger: Ledger, holdings: Holdings): string[] {
  const { inbox, taskChanges, taskMails } = holdings
  const changed = inbox.filter(({ name, digest }) => ledger.mail.get(name) !== digest)
  return [
    ...new Set(ledger.wrongAnswers),
    ...eachOnce(
      'the inbox',
      [...ledger.mail.keys(), ...ledger.localSends.keys()],
      inbox.map(({ name }) => name),
    ),
    ...changed.map(({ name }) => `${name} has other content than was sent`),
    ...auditSends(ledger, holdings),
    ...eachOnce('the tasks', ledger.taskChanges, taskChanges),
    ...(taskMails === taskChanges.length
      ? []
      : [`${taskChanges.length} task changes have ${taskMails} mails`]),
    ...auditEvents(ledger, holdings),
  ]
}
