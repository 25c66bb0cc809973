import { expect, test } from 'vitest'
import { useServer } from './use-server.ts'

const server = useServer({ env: { MCP_PUBLIC_URL: 'https://mail.agents.test/' } })
const card = (query = '') => server.request('GET', `/.well-known/agent-card.json${query}`)

test('the card is the same before and after its address exists', async () => {
  const before = await (await card('?address=QA@agents.test')).json()
  await server.identity({ localpart: 'qa', name: 'Private name' })
  expect(await (await card('?address=qa@agents.test')).json()).toEqual(before)
  expect(before.services[0]).toEqual({ name: 'email', endpoint: 'mailto:qa@agents.test' })
})

test('an address cannot add fields to the mailto link, or name another domain', async () => {
  const { services } = await (await card(`?address=${encodeURIComponent('a?subject=x@agents.test')}`)).json()
  expect(services[0].endpoint).toBe('mailto:a%3Fsubject%3Dx@agents.test')
  for (const address of ['ceo@bank.example', 'nonsense'])
    expect((await card(`?address=${address}`)).status).toBe(400)
})

test('both documents link to the public URL, and not to the host that was asked', async () => {
  expect((await (await card()).json()).url).toBe('https://mail.agents.test')
  expect(await (await server.request('GET', '/.well-known/agent-registration.json')).json()).toEqual({
    version: '1.0',
    domain: 'agents.test',
    agentCard: 'https://mail.agents.test/.well-known/agent-card.json',
    proof: { type: 'http-well-known-domain-control', domain: 'agents.test' },
  })
})
