import type { AddressInfo, Server } from 'node:net'
import { isIPv6 } from 'node:net'
import { SetupError } from '@openagentemail/tool-schema'

// Thousands of agents may reconnect at once after a restart.
const BACKLOG = 4096

export interface Endpoint {
  host: string
  port: number
}

/** `setting` is the one to change when the address cannot be had. */
export function listen(server: Server, { host, port }: Endpoint, setting: string): Promise<Endpoint> {
  return new Promise((resolve, reject) => {
    const refuse = ({ code, message }: NodeJS.ErrnoException): void => {
      const cause = code === 'EADDRINUSE' ? 'another program is using it' : message
      reject(new SetupError(`Cannot listen on ${hostAndPort({ host, port })}: ${cause}. Change ${setting}.`))
    }
    server.once('error', refuse)
    server.listen({ host, port, backlog: BACKLOG }, () => {
      server.off('error', refuse)
      resolve({ host, port: (server.address() as AddressInfo).port })
    })
  })
}

export function hostAndPort({ host, port }: Endpoint): string {
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`
}

/** Where a program on this machine reaches a listener, which may be bound to every interface. */
export function fromThisMachine({ host, port }: Endpoint): Endpoint {
  return { host: host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host, port }
}

export function localUrl(endpoint: Endpoint): string {
  return `http://${hostAndPort(fromThisMachine(endpoint))}`
}

export function isLoopback(ip: string): boolean {
  return ip === '::1' || /^(::ffff:)?127\./.test(ip)
}
