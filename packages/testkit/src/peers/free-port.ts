import { randomInt } from 'node:crypto'
import { createServer, type Server } from 'node:net'

// Both halves lie below the range that the system hands out by itself, so no outgoing connection takes a port.
const FIRST_PORT = 10_240
const PORTS = 11_264

/**
 * A loopback port that nothing listens on. This process keeps listening on its twin in the upper half,
 * so that no other test is given it while a peer is starting or stopped.
 */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = FIRST_PORT + randomInt(PORTS)
    const trial = (await listenOn(port + PORTS)) && (await listenOn(port))
    if (trial) return trial[Symbol.asyncDispose]().then(() => port)
  }
}

function listenOn(port: number): Promise<Server | undefined> {
  return new Promise((resolve, reject) => {
    const server = createServer().unref()
    server.once('error', (error: NodeJS.ErrnoException) =>
      error.code === 'EADDRINUSE' ? resolve(undefined) : reject(error),
    )
    server.listen(port, '127.0.0.1', () => resolve(server))
  })
}

/** A different free port for each name. */
export async function freePorts<Name extends string>(...names: Name[]): Promise<Record<Name, number>> {
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await freePort()])))
}
