import { createPublicKey, generateKeyPair } from 'node:crypto'
import { promisify } from 'node:util'
import type { DkimKey } from '@openagentemail/net/smtp'
import type { Context } from '../context.ts'
import { storedSecret } from '../secrets/secrets.ts'

async function generateKey(): Promise<string> {
  const { privateKey } = await promisify(generateKeyPair)('rsa', { modulusLength: 2048 })
  return privateKey.export({ type: 'pkcs8', format: 'pem' }).toString()
}

/** A domain's signing key, generated on first use. */
export async function dkimKey({ db, settings }: Context, domain: string): Promise<DkimKey> {
  return {
    domain,
    selector: settings.DKIM_SELECTOR,
    privateKey: await storedSecret(db, `dkim:${domain}`, generateKey),
  }
}

/** The TXT record that publishes a key. */
export function dkimRecord({ domain, selector, privateKey }: DkimKey): { name: string; value: string } {
  const publicKey = createPublicKey(privateKey).export({ type: 'spki', format: 'der' }).toString('base64')
  return { name: `${selector}._domainkey.${domain}`, value: `v=DKIM1; k=rsa; p=${publicKey}` }
}
