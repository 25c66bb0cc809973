#!/usr/bin/env node
import manifest from '../package.json' with { type: 'json' }
import { serveOverStdio } from './stdio.ts'

const token = process.env.OPENAGENTEMAIL_API_KEY?.trim()
const url = process.env.OPENAGENTEMAIL_API_URL?.trim() || undefined

if (!token) {
  console.error(
    'OPENAGENTEMAIL_API_KEY is not set. Run `openagentemail connect` for a token and a client config.',
  )
  process.exit(1)
}
if (url && !/^https?:\/\/./i.test(url)) {
  console.error('OPENAGENTEMAIL_API_URL must start with http:// or https://.')
  process.exit(1)
}
serveOverStdio({ url, token, version: manifest.version })
