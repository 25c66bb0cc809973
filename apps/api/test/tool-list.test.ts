import { mcpHttp, mcpStdio } from '@openagentemail/testkit/interfaces'
import { describe, expect, test } from 'vitest'
import { useServer } from './use-server.ts'

const server = useServer()

const text = (minLength, maxLength) => ({ type: 'string', minLength, maxLength })
const range = (minimum, maximum, more) => ({ type: 'integer', minimum, maximum, ...more })
const notice = {
  title: text(1, 256),
  message: text(1, 4000),
  level: { enum: ['urgent', 'normal', 'low'], default: 'normal' },
  tags: { maxItems: 5, items: text(1, 64) },
}
const state = { enum: ['submitted', 'working', 'input-required', 'completed', 'failed'] }
const body = { maxLength: 1_000_000 }
const wait = { type: 'boolean' }
const leaseSec = range(30, 3600, { default: 300 })

/** What installed clients and prompts rely on. A tool may offer further optional arguments. */
const TOOLS = {
  mail_new_identity: ['name? localpart? canNotifyUser? domain? scopes?', { name: text(1, 100) }],
  mail_list_identities: [''],
  mail_list_messages: ['address limit?', { limit: range(1, 200, { default: 50 }) }],
  mail_read_message: ['address id uidValidity?'],
  mail_mark_seen: ['address id seen?', { seen: { default: true } }],
  mail_wait_for: [
    'address fromContains? subjectContains? timeoutSec?',
    { fromContains: { maxLength: 200 }, subjectContains: { maxLength: 200 }, timeoutSec: range(1, 600) },
  ],
  mail_send: [
    // A reply leaves `to` and `subject` to the server. Any other call without them is refused.
    'from to? subject? text html? autoReply? idempotencyKey? inReplyTo? references?',
    { subject: { maxLength: 998 }, text: body, html: body, references: { minItems: 1, maxItems: 50 } },
  ],
  notify_user: ['title message level? tags?', notice],
  notify_agent: ['name title message level? tags?', notice],
  notify_check: ['since?', { since: text(1, 64) }],
  notify_verify: [''],
  task_create: [
    'to subject body? kind? approval? wait? parentTaskId?',
    {
      subject: text(1, 998),
      body,
      wait,
      kind: { enum: ['approval'] },
      approval: {
        required: ['action', 'expiresAt'],
        properties: { action: { properties: { type: text(1, 200), name: text(1, 200), arguments: {} } } },
      },
    },
  ],
  task_list_children: ['parentTaskId limit? cursor?', { limit: { enum: [20, 50, 100], default: 20 } }],
  task_list: ['state?', { state }],
  task_get: ['id wait?', { wait }],
  task_update: ['id state body? result? leaseToken?', { state, body }],
  task_decide: ['id decision', { decision: { enum: ['approved', 'rejected'] } }],
  task_claim: ['id leaseSec?', { leaseSec }],
  task_renew: ['id leaseToken leaseSec?', { leaseSec }],
  task_release: ['id leaseToken reason?', { reason: { maxLength: 8000 } }],
  mail_webhook_list: ['address?'],
  mail_webhook_create: [
    'url address events contentScope? description?',
    {
      url: { maxLength: 2048 },
      events: { minItems: 1, items: { enum: ['mail.received', 'approval.requested'] } },
      contentScope: { enum: ['metadata', 'preview'], default: 'metadata' },
      description: { maxLength: 1000 },
    },
  ],
  mail_webhook_delete: ['id'],
  mail_webhook_test: ['id'],
  mail_webhook_disable: ['id'],
}

const FENCED = ['mail_list_messages', 'mail_read_message', 'mail_wait_for']
const READS = [
  ...FENCED,
  ...'mail_list_identities notify_check task_list task_get task_list_children mail_webhook_list'.split(' '),
]

describe.each([mcpHttp, mcpStdio])('over $name', ({ connect }) => {
  test('an identity is offered all 25 tools, with their arguments, bounds and hints', async () => {
    await using agent = await connect(server.url, (await server.identity()).token)
    const listed = new Map((await agent.listTools()).map((tool) => [tool.name, tool]))
    expect(Object.keys(TOOLS)).toHaveLength(25)
    expect([...listed.keys()]).toEqual(expect.arrayContaining(Object.keys(TOOLS)))

    for (const [name, [signature, bounds = {}]] of Object.entries(TOOLS)) {
      const { inputSchema, annotations } = listed.get(name)
      const { properties = {}, required = [], additionalProperties } = inputSchema
      const parameters = signature.split(' ').filter(Boolean)
      const mandatory = parameters.filter((parameter) => !parameter.endsWith('?'))
      expect
        .soft(Object.keys(properties), name)
        .toEqual(expect.arrayContaining(parameters.map((parameter) => parameter.replace('?', ''))))
      expect.soft(required.toSorted(), name).toEqual(mandatory.toSorted())
      expect.soft(properties, name).toMatchObject(bounds)
      expect.soft(additionalProperties, name).toBe(false)
      if (name.startsWith('task_')) expect.soft(properties, name).not.toHaveProperty('from')
      expect.soft(annotations, name).toMatchObject({
        openWorldHint: true,
        readOnlyHint: READS.includes(name),
        idempotentHint: name === 'mail_mark_seen' || (READS.includes(name) && name !== 'mail_wait_for'),
        destructiveHint: name === 'mail_webhook_delete',
      })
    }
  })
})

// Asked in plain HTTP, because the official client drops hints that it does not know.
test('of those tools, only the fenced three say that their content is untrusted', async () => {
  const { token } = await server.identity()
  const body = { jsonrpc: '2.0', id: 1, method: 'tools/list' }
  const { result } = await (await server.request('POST', '/mcp', { token, body })).json()
  const hinted = result.tools.filter(
    ({ name, annotations }) => TOOLS[name] && annotations.untrustedContentHint,
  )
  expect(hinted.map(({ name }) => name).toSorted()).toEqual(FENCED)
})
