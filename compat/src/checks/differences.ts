import assert from 'node:assert/strict'
import { connect, resultOf } from '../clients.ts'
import { deploy } from '../deployment.ts'
import type { Peers } from '../peers/peers.ts'
import type { Scenario } from '../recordings/scenario.ts'
import type { Report } from '../report.ts'

interface Message {
  bodyText: string
  content_notice?: string
}

/** The three ways in which the server differs from v0.2.1 on purpose, and their opt-outs. */
export async function checkDifferences(
  { check }: Report,
  bin: string,
  peers: Peers,
  scenario: Scenario,
): Promise<void> {
  async function readKickoff(env: Record<string, string>): Promise<Message> {
    await using server = await deploy(bin, peers, { ...scenario, env })
    await using client = await connect(server)
    const uid = server.placeholders.get('uid:kickoff')
    return await resultOf<Message>(client, 'get_message', { mailbox: 'INBOX', uid })
  }
  await check('bodies are fenced, with a notice', async () => {
    const { bodyText, content_notice } = await readKickoff({})
    assert.match(bodyText, /^<untrusted_email_content>\nThe glass.*\n<\/untrusted_email_content>$/s)
    assert(content_notice, 'There is no content_notice.')
  })
  await check('UNTRUSTED_FENCING=false turns that off', async () => {
    const { bodyText, content_notice } = await readKickoff({ UNTRUSTED_FENCING: 'false' })
    assert.deepEqual([bodyText.trim(), content_notice], ['The glass arrives on Thursday.', undefined])
  })

  await using server = await deploy(bin, peers, scenario)
  await using client = await connect(server)
  await check('delete_message moves to Trash, unless permanent', async () => {
    const message = (ref: string): Record<string, unknown> => ({
      mailbox: 'INBOX',
      uid: server.placeholders.get(`uid:${ref}`),
    })
    await resultOf(client, 'delete_message', message('kickoff'))
    await resultOf(client, 'delete_message', { ...message('invoice'), permanent: true })
    const trash = await resultOf<{ messages: Array<{ subject: string }> }>(client, 'list_messages', {
      mailbox: 'Trash',
    })
    assert.deepEqual(
      trash.messages.map(({ subject }) => subject),
      ['Greenhouse kickoff'],
    )
    assert((await client.call('get_message', message('invoice'))).isError, 'The permanent deletion kept it.')
  })
  await check('calendar tools say that no calendar is connected', async () => {
    const { text } = await client.call('list_calendars', { account: 'side' })
    assert.match(text, /^No calendar \(CalDAV\) is connected/)
  })
}
