import { ApiError, domainOf, fields, validate } from '@openagentemail/tool-schema'
import * as v from 'valibot'
import type { ServerSettings } from '../settings.ts'
import { VERSION } from '../version.ts'
import type { App, HttpContext } from './context.ts'

const CARD_PATH = '/.well-known/agent-card.json'

const cardQuery = v.object({ address: v.optional(fields.address) })

const SKILLS = [
  { id: 'email', name: 'Email', description: 'Receives and sends email.', tags: ['email'] },
  {
    id: 'tasks',
    name: 'Tasks',
    description: 'Takes tasks and approval requests from other identities on this server.',
    tags: ['tasks', 'approvals'],
  },
]

/** Both are public, and made from settings alone: they cannot tell anyone which identities exist. */
export function mountAgentCards(app: App, settings: ServerSettings): void {
  const { DOMAIN: domain, EXTRA_DOMAINS = [], MCP_PUBLIC_URL } = settings
  const baseUrl = (c: HttpContext): string => MCP_PUBLIC_URL ?? new URL(c.req.url).origin

  app.get(CARD_PATH, (c) => {
    const { address } = validate(cardQuery, { address: c.req.query('address') || undefined })
    if (address && ![domain, ...EXTRA_DOMAINS].includes(domainOf(address)))
      throw new ApiError('invalid_request', `address: must be on a domain of this server, such as ${domain}.`)
    const mailto = (address ?? `postmaster@${domain}`).split('@').map(encodeURIComponent).join('@')
    return c.json({
      name: address ?? 'OpenAgentEmail',
      description: `Email and tasks for AI agents at ${address ? domainOf(address) : domain}.`,
      url: baseUrl(c),
      version: VERSION,
      capabilities: { streaming: false, pushNotifications: false },
      defaultInputModes: ['text/plain'],
      defaultOutputModes: ['text/plain', 'application/json'],
      skills: SKILLS,
      services: [
        { name: 'email', endpoint: `mailto:${mailto}` },
        { name: 'MCP', endpoint: `${baseUrl(c)}/mcp` },
      ],
    })
  })

  app.get('/.well-known/agent-registration.json', (c) =>
    c.json({
      version: '1.0',
      domain,
      agentCard: baseUrl(c) + CARD_PATH,
      proof: { type: 'http-well-known-domain-control', domain },
    }),
  )
}
