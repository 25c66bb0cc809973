import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { run, temporaryFolder } from './daemon.ts'

/** All PEM text. */
export interface Certificate {
  ca: string
  cert: string
  key: string
}

/** A new authority, and a certificate from it for these subject alternative names. */
export async function createCertificate(names = ['DNS:localhost', 'IP:127.0.0.1']): Promise<Certificate> {
  const folder = await temporaryFolder('certificate')
  const issue = (name: string, ...options: string[]): Promise<unknown> => {
    const request = 'req -x509 -config /dev/null -days 30 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256'
    const files = ['-keyout', `${name}.key`, '-out', `${name}.pem`]
    return run('openssl', [...request.split(' '), '-subj', `/CN=Test ${name}`, ...files, ...options], {
      cwd: folder,
    })
  }
  const read = (file: string): Promise<string> => readFile(join(folder, file), 'utf8')
  try {
    await issue('ca', '-addext', 'basicConstraints=critical,CA:TRUE', '-addext', 'keyUsage=keyCertSign')
    await issue('server', '-CA', 'ca.pem', '-CAkey', 'ca.key', '-addext', `subjectAltName=${names.join(',')}`)
    return { ca: await read('ca.pem'), cert: await read('server.pem'), key: await read('server.key') }
  } finally {
    await rm(folder, { recursive: true })
  }
}
