import fs from 'node:fs'
import { createSecureContext } from 'node:tls'
import { SetupError } from '@openagentemail/tool-schema'
import type { ServerSettings } from '../settings.ts'

export interface Certificate {
  cert: Buffer
  key: Buffer
}

export function readCertificate(settings: ServerSettings): Certificate | undefined {
  const { SMTP_LISTEN_CERT_FILE: certFile, SMTP_LISTEN_KEY_FILE: keyFile } = settings
  if (!certFile && !keyFile) return undefined
  if (!certFile || !keyFile)
    throw new SetupError('Set both SMTP_LISTEN_CERT_FILE and SMTP_LISTEN_KEY_FILE, or neither.')
  try {
    const certificate = { cert: fs.readFileSync(certFile), key: fs.readFileSync(keyFile) }
    createSecureContext(certificate)
    return certificate
  } catch (error) {
    throw new SetupError(
      `SMTP_LISTEN_CERT_FILE and SMTP_LISTEN_KEY_FILE must be a PEM certificate and its key: ${(error as Error).message}`,
    )
  }
}
