import type { Context } from 'hono'
import { html, raw } from 'hono/html'
import type { ContentfulStatusCode } from 'hono/utils/http-status'
import { sha256 } from './secrets.ts'

const STYLE = `
:root{color-scheme:light dark}
*{box-sizing:border-box}
body{margin:0;font:16px/1.5 system-ui,sans-serif;background:Canvas;color:CanvasText}
main{max-width:25rem;margin:12vh auto 2rem;padding:0 1.25rem;overflow-wrap:anywhere}
h1{font-size:1.5rem;margin:0 0 .5rem}
label{display:block;margin-top:1rem;font-weight:600}
input,button{width:100%;margin-top:.25rem;padding:.55rem .75rem;border-radius:6px;font:inherit}
input{border:1px solid GrayText;font-weight:400}
button{margin-top:1.5rem;border:0;background:#1d4ed8;color:#fff;font-weight:600;cursor:pointer}
[role=alert]{padding:.55rem .75rem;border-left:4px solid #dc2626;background:#dc26261f}
`

export type Html = ReturnType<typeof html>

export interface Page {
  title: string
  body: Html
  status: ContentfulStatusCode
  /** CSP sources that its form may lead to. */
  formAction?: string
}

export function sendPage(c: Context, page: Page): Response | Promise<Response> {
  const policy = [
    "default-src 'none'",
    `style-src 'sha256-${sha256(STYLE, 'base64')}'`,
    `form-action ${page.formAction ?? "'none'"}`,
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ]
  return c.html(
    html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${page.title}</title>
<style>${raw(STYLE)}</style>
<main><h1>${page.title}</h1>${page.body}</main>
</html>`,
    page.status,
    {
      'Content-Security-Policy': policy.join('; '),
      'X-Frame-Options': 'DENY',
      'X-Content-Type-Options': 'nosniff',
      'Referrer-Policy': 'same-origin',
    },
  )
}

export function errorPage(message: string, status: ContentfulStatusCode = 400): Page {
  return { title: 'Cannot sign in', status, body: html`<p role="alert">${message}</p>` }
}
