import { FetchError } from '@openagentemail/net/fetch'
import type { Mailbox } from '@openagentemail/policy'
import { ApiError, localpartOf } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import { mac } from '../secrets/secrets.ts'
import type { Settings } from '../settings.ts'
import { type Content, PRIORITIES } from './notice.ts'

const TIMEOUT_MS = 5000
const MAX_ANSWER_BYTES = 1_000_000

/** Its requests throw `notify_unavailable`, with `ntfyStatus` in the details when ntfy answered. */
export interface Ntfy {
  /** As phones reach it. */
  serverUrl: string
  topics: { userAlerts: string; userLow: string }
  /** Absent when one topic is all that we have. */
  agentTopic?: (agent: Pick<Mailbox, 'id' | 'address'>) => string
  /** Whether we hold an admin's login on the server. */
  managesUsers: boolean
  request(method: string, path: string, body?: object): Promise<string>
  /** Gives the id and time under which ntfy took it. */
  publish(topic: string, content: Content): Promise<{ id: string; time: number }>
}

function authorization({ NTFY_TOKEN, NTFY_ADMIN_PASSWORD, NTFY_ENABLED }: Settings): string | undefined {
  if (NTFY_TOKEN) return `Bearer ${NTFY_TOKEN}`
  // The password is for the owner's own server, and must not follow NTFY_TOPIC_URL to another.
  if (!NTFY_ENABLED || !NTFY_ADMIN_PASSWORD) return undefined
  return `Basic ${Buffer.from(`admin:${NTFY_ADMIN_PASSWORD}`).toString('base64')}`
}

function connect({ guard, settings }: Context, baseUrl: string): Pick<Ntfy, 'request' | 'publish'> {
  const login = authorization(settings)

  const request: Ntfy['request'] = async (method, path, body) => {
    const answer = await guard
      .fetch(baseUrl + path, {
        method,
        body: body && JSON.stringify(body),
        headers: { 'content-type': 'application/json', ...(login && { authorization: login }) },
        allowPrivate: true,
        timeoutMs: TIMEOUT_MS,
        maxBytes: MAX_ANSWER_BYTES,
      })
      .catch((error: unknown) => {
        if (!(error instanceof FetchError)) throw error
        throw new ApiError('notify_unavailable', `ntfy could not be reached. ${error.message}`)
      })
    if (answer.status === 200) return answer.body.toString()
    const message = `ntfy answered ${answer.status}. The owner should check its URL and login.`
    throw new ApiError('notify_unavailable', message, { ntfyStatus: answer.status })
  }

  return {
    request,
    async publish(topic, { title, message, level, tags }) {
      // As JSON, since ntfy reads headers as commands.
      const answer = await request('POST', '/', {
        topic,
        title,
        message,
        priority: PRIORITIES[level],
        tags,
        click: settings.DASHBOARD_PUBLIC_URL,
      })
      try {
        return JSON.parse(answer)
      } catch {
        throw new ApiError(
          'notify_unavailable',
          'The answer was not from ntfy. The owner should check its URL.',
        )
      }
    },
  }
}

/** Undefined unless the owner has set it up. */
export function createNtfy(context: Context): Ntfy | undefined {
  const { settings, signingSecret } = context
  if (settings.NTFY_TOPIC_URL) {
    const cut = settings.NTFY_TOPIC_URL.lastIndexOf('/')
    const [serverUrl, topic] = [settings.NTFY_TOPIC_URL.slice(0, cut), settings.NTFY_TOPIC_URL.slice(cut + 1)]
    const topics = { userAlerts: topic, userLow: topic }
    return { ...connect(context, serverUrl), serverUrl, topics, managesUsers: false }
  }
  if (!settings.NTFY_ENABLED) return undefined

  // On a server without logins, a topic's name is its password.
  const suffix = (owner: string): string => mac(signingSecret, 'ntfy-topic-v1', owner).slice(0, 20)
  return {
    ...connect(context, settings.NTFY_INTERNAL_URL),
    serverUrl: settings.NOTIFY_PUBLIC_URL,
    topics: { userAlerts: `user-alerts-${suffix('user')}`, userLow: `user-low-${suffix('user')}` },
    // A topic is at most 64 letters, digits, - and _.
    agentTopic: ({ id, address }) =>
      `agent-${localpartOf(address)
        .replace(/[^\w-]/g, '_')
        .slice(0, 37)}-${suffix(String(id))}`,
    managesUsers: authorization(settings) !== undefined,
  }
}
