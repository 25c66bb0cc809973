import { probe } from '@openagentemail/testkit/faults/fuzz/probe'
import { audit, Ledger } from '@openagentemail/testkit/faults/load/ledger'
import { seeded } from '@openagentemail/testkit/faults/random'
import { expect, test } from 'vitest'

function faithfulRun() {
  const ledger = new Ledger()
  ledger.mail.set('mail', 'digest')
  ledger.relayedSends.set('send', 'snd_1')
  for (const told of [ledger.waited, ledger.streamed]) told.push('1')
  ledger.taskChanges.push('task')
  const event = { id: 'evt_1', messageId: '1' }
  const holdings = {
    inbox: [{ id: '1', name: 'mail', digest: 'digest' }],
    sends: [{ id: 'snd_1', name: 'send', status: 'sent' }],
    relayed: ['send'],
    cutOff: [],
    taskChanges: ['task'],
    taskMails: 1,
    webhookEvents: [event, event],
  }
  return { ledger, holdings }
}

test('the audit passes a faithful run, in which a webhook may repeat an event', () => {
  const { ledger, holdings } = faithfulRun()
  expect(audit(ledger, holdings)).toEqual([])
})

test.each([
  ['mail is missing from the inbox', (held) => held.inbox.pop()],
  ['mail is 2 times in the inbox', (held) => held.inbox.push({ ...held.inbox[0], id: '2' })],
  ['mail has other content than was sent', (held) => Object.assign(held.inbox[0], { digest: 'cut' })],
  ['send is missing from the send history', (held) => held.sends.pop()],
  ['send is missing from the relay', (held) => held.relayed.pop()],
  ['send is 2 times in the relay', (held) => held.relayed.push('send')],
  ['send reads sent, not unknown', (held) => held.cutOff.push('send')],
  ['send reads queued, not sent or unknown', (held) => Object.assign(held.sends[0], { status: 'queued' })],
  ['task is missing from the tasks', (held) => held.taskChanges.pop()],
  ['1 task changes have 0 mails', (held) => held.taskMails--],
  ['1 is missing from the webhook', (held) => held.webhookEvents.splice(0)],
  ['1 is 2 times in the webhook', (held) => held.webhookEvents.push({ id: 'evt_2', messageId: '1' })],
  ['1 is missing from waits', (_, ledger) => ledger.waited.pop()],
  ['1 is missing from the event stream', (_, ledger) => ledger.streamed.pop()],
])('the audit finds that %s', (problem, spoil) => {
  const { ledger, holdings } = faithfulRun()
  spoil(holdings, ledger)
  expect(audit(ledger, holdings)).toContain(problem)
})

test('the fuzzer reports a throw, unless it is a stated refusal', async () => {
  const target = { samples: ['{"a":1}'], run: (text) => JSON.parse(`${text}}{`) }
  expect(await probe(target, seeded(1))).toContain('SyntaxError')
  expect(
    await probe({ ...target, refuses: (error) => error instanceof SyntaxError }, seeded(1)),
  ).toBeUndefined()
})
