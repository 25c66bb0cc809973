import { readFile } from 'node:fs/promises'
import { fileURLToPath } from 'node:url'
import { serveStatic } from '@hono/node-server/serve-static'
import { ApiError } from '@openagentemail/tool-schema'
import { compress } from 'hono/compress'
import { html } from 'hono/html'
import type { ServerSettings } from '../../settings.ts'
import type { App } from '../context.ts'

// Relative to the bundle, beside which the build puts the dashboard.
const FOLDER = fileURLToPath(new URL('ui', import.meta.url))

const LOCKED = "default-src 'none'; base-uri 'none'; form-action 'none'"
const COMMON = {
  'X-Content-Type-Options': 'nosniff',
  'X-DNS-Prefetch-Control': 'off',
  'Referrer-Policy': 'same-origin',
  'Cache-Control': 'no-cache',
}
const PAGE_HEADERS = {
  ...COMMON,
  'Content-Security-Policy': `${LOCKED}; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; frame-src 'self'; frame-ancestors 'none'`,
  'X-Frame-Options': 'DENY',
}
/** A mail needs its inline styles, which the dashboard's own policy forbids. It gets nothing else. */
const MAIL_FRAME_HEADERS = {
  ...COMMON,
  'Content-Security-Policy': `${LOCKED}; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'; sandbox allow-same-origin allow-popups allow-popups-to-escape-sandbox`,
}

export function mountPages(app: App, { UI_ENABLED, MCP_PUBLIC_URL = '' }: ServerSettings): void {
  if (!UI_ENABLED) {
    app.all('/ui/*', () => {
      throw new ApiError('not_found', 'The dashboard is off. Set UI_ENABLED=true to turn it on.')
    })
    return
  }
  app.get('/', (c) => c.redirect('/ui'))
  app.get(
    '/ui/assets/*',
    compress(),
    async (c, next) => {
      await next()
      // A file's name changes with its content.
      if (c.res.ok) c.header('Cache-Control', 'public, max-age=31536000, immutable')
    },
    serveStatic({ root: FOLDER, rewriteRequestPath: (path) => path.slice('/ui'.length) }),
    (c) => c.notFound(),
  )
  app.get('/ui/mail-frame', (c) => c.html('<!doctype html><title>Mail</title>', 200, MAIL_FRAME_HEADERS))
  app.get('/ui/*', async (c) => {
    const page = await readFile(`${FOLDER}/index.html`, 'utf8')
    const publicUrl = await html`<meta name="public-url" content="${MCP_PUBLIC_URL}">`
    return c.html(
      page.replace('</head>', () => `${publicUrl}</head>`),
      200,
      PAGE_HEADERS,
    )
  })
}
