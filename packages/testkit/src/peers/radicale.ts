import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { answers, type Daemon, HOST, startDaemon, temporaryFolder } from './daemon.ts'
import { freePort } from './free-port.ts'
import { programPath } from './installed.ts'

export interface Radicale extends Daemon {
  port: number
  /** Where discovery starts. Ends in a slash. */
  url: string
  /** Gives the new calendar's URL, which ends in a slash. */
  createCalendar(user: string, slug: string, displayName?: string, description?: string): Promise<string>
  /** A request with that user's login. */
  request(user: string, url: string, init?: RequestInit): Promise<Response>
}

/** `users` holds passwords by login. Each user sees only their own calendars. */
export async function startRadicale({ users }: { users: Record<string, string> }): Promise<Radicale> {
  const program = programPath('radicale')
  const port = await freePort()
  const folder = await temporaryFolder('radicale')
  const logins = Object.entries(users).map(([user, password]) => `${user}:${password}\n`)
  await writeFile(join(folder, 'users'), logins)
  await writeFile(
    join(folder, 'config'),
    `[server]
hosts = ${HOST}:${port}
max_connections = 0
[auth]
type = htpasswd
htpasswd_filename = ${folder}/users
htpasswd_encryption = plain
delay = 0
[rights]
type = owner_only
[storage]
filesystem_folder = ${folder}/collections
`,
  )
  const daemon = await startDaemon({
    command: [program, '--config', 'config'],
    folder,
    ports: [port],
    isReady: () => answers(port),
  })
  const url = `http://${HOST}:${port}/`

  function request(user: string, target: string, init?: RequestInit): Promise<Response> {
    const headers = new Headers(init?.headers)
    headers.set('authorization', `Basic ${Buffer.from(`${user}:${users[user]}`).toString('base64')}`)
    return fetch(new URL(target, url), { ...init, headers })
  }

  async function createCalendar(
    user: string,
    slug: string,
    displayName = slug,
    description?: string,
  ): Promise<string> {
    const calendar = `${url}${encodeURIComponent(user)}/${encodeURIComponent(slug)}/`
    const property = (tag: string, text?: string): string =>
      text === undefined ? '' : `<${tag}>${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</${tag}>`
    const properties = property('displayname', displayName) + property('c:calendar-description', description)
    const body = `<c:mkcalendar xmlns="DAV:" xmlns:c="urn:ietf:params:xml:ns:caldav">
      <set><prop>${properties}</prop></set></c:mkcalendar>`
    const response = await request(user, calendar, { method: 'MKCALENDAR', body })
    if (!response.ok) throw new Error(`Radicale answered ${response.status}: ${await response.text()}`)
    return calendar
  }

  return { ...daemon, port, url, createCalendar, request }
}
