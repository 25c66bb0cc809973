import { once } from 'node:events'
import { createServer } from 'node:http'
import { launchBrowser, newPage } from '@openagentemail/testkit/browser'
import { afterAll, beforeAll, onTestFinished } from 'vitest'

/** Another site on loopback, which serves `pages` and records what it is asked for. */
export function useSite() {
  const site = { url: '', pages: {}, requests: [], connections: 0 }
  const server = createServer((request, response) => {
    site.requests.push(request)
    const page = site.pages[request.url] ?? 'Done.'
    response.setHeader('content-type', typeof page === 'string' ? 'text/html' : 'application/json')
    response.end(typeof page === 'string' ? page : JSON.stringify(page))
  }).on('connection', () => site.connections++)
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening')
    site.url = `http://127.0.0.1:${server.address().port}`
  })
  afterAll(() => server.close().closeAllConnections())
  /** Publishes a client metadata document, and gives its URL. */
  site.publish = (fields) => {
    const path = `/client-${Object.keys(site.pages).length}.json`
    const own = {
      client_id: site.url + path,
      client_name: 'Example Client',
      redirect_uris: [`${site.url}/callback`],
    }
    site.pages[path] = { ...own, ...fields }
    return site.url + path
  }
  return site
}

/** Gives a function that opens a fresh page for one test. */
export function useBrowser() {
  let browser
  beforeAll(async () => {
    browser = await launchBrowser()
  })
  afterAll(() => browser?.close())
  return async () => {
    const page = await newPage(browser)
    onTestFinished(() => page.context().close())
    return page
  }
}
