import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises'
import { createServer, request } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const SUITE = fileURLToPath(
  new URL('../node_modules/@modelcontextprotocol/conformance/dist/index.js', import.meta.url),
)

/** The suite cannot send a token. This adds one, and passes all else on as it is, `Host` too. */
async function startTokenProxy(url, token) {
  const proxy = createServer((incoming, outgoing) => {
    const headers = [...incoming.rawHeaders, 'Authorization', `Bearer ${token}`]
    const forwarded = request(url + incoming.url, { method: incoming.method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.rawHeaders)),
    )
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()))
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  return proxy
}

/** Every check of every scenario that the suite has for a revision. */
export async function runConformance({ url, token, revision }) {
  const proxy = await startTokenProxy(url, token)
  const results = await mkdtemp(join(tmpdir(), 'conformance-'))
  try {
    const args = ['server', '--url', `http://127.0.0.1:${proxy.address().port}/mcp`, '--suite', 'all']
    // It exits with 1 for any failure, expected or not, so its result files decide.
    const output = await new Promise((resolve) =>
      execFile(
        process.execPath,
        [SUITE, ...args, '--spec-version', revision, '--output-dir', results],
        { maxBuffer: 2 ** 26 },
        (_, stdout, stderr) => resolve(stdout + stderr),
      ),
    )
    if (!output.includes('Total:')) throw new Error(`The suite did not finish:\n${output}`)
    const scenarios = (await readdir(results)).map(async (folder) => {
      const scenario = folder.replace(/^server-|-\d{4}-\d\d-\d\dT.*$/g, '')
      const checks = JSON.parse(await readFile(join(results, folder, 'checks.json'), 'utf8'))
      return checks.map((check) => ({ ...check, scenario }))
    })
    return (await Promise.all(scenarios)).flat()
  } finally {
    proxy.close().closeAllConnections()
    await rm(results, { recursive: true })
  }
}
