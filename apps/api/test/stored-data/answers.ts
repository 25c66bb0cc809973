import { createHash } from 'node:crypto'

/** JSON as it is, and a download as its digest. */
export async function answerOf(server, { token, path }) {
  const response = await server.request('GET', path, { token })
  if (!response.ok) throw new Error(`${path} answers ${response.status}: ${await response.text()}`)
  if (response.headers.has('content-disposition')) {
    const bytes = Buffer.from(await response.arrayBuffer())
    return { sha256: createHash('sha256').update(bytes).digest('hex') }
  }
  return JSON.parse(await response.text(), (key, value) => (key === 'queryNow' ? undefined : value))
}
