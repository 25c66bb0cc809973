import { randomInt } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { codeMail } from '@openagentemail/testkit/mail'

const form = (action, label, button) =>
  `<form action="${action}"><label>${label} <input name="value"></label><button>${button}</button></form>`

/** A site for one visitor, which mails a code through `deliver` and lets in only who returns it. */
export async function startSignUpSite(deliver) {
  const code = String(randomInt(100_000, 1_000_000))
  const verified = []
  let address
  const pages = {
    '/signup': () => form('/send', 'Email', 'Sign up'),
    async '/send'(value) {
      address = value
      await deliver(address, codeMail(code))
      return form('/verify', 'Code', 'Verify')
    },
    '/verify'(value) {
      if (value !== code) return '<h1>Wrong code</h1>'
      verified.push(address)
      return `<h1>Welcome, ${address}</h1>`
    },
  }
  const site = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1')
    const page = await pages[pathname]?.(searchParams.get('value'))
    response.writeHead(page ? 200 : 404, { 'content-type': 'text/html' }).end(page)
  })
  await once(site.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${site.address().port}`,
    verified,
    [Symbol.dispose]: () => site.close().closeAllConnections(),
  }
}
