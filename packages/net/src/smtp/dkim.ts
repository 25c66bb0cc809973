import { createPrivateKey } from 'node:crypto'
import { buffer } from 'node:stream/consumers'
import DKIM from 'nodemailer/lib/dkim'

export interface DkimKey {
  domain: string
  selector: string
  /** An RSA key, as PEM. */
  privateKey: string
}

const SHOWN_HEADERS = 'From:Sender:Reply-To:To:Cc:Subject:Date:Content-Type'
const OTHER_HEADERS =
  'Message-ID:In-Reply-To:References:MIME-Version:Content-Transfer-Encoding:Auto-Submitted'

/** The message under a relaxed/relaxed rsa-sha256 signature. */
export async function signDkim(raw: Buffer, { domain, selector, privateKey }: DkimKey): Promise<Buffer> {
  // With a key that it cannot use, nodemailer returns the message unsigned and says nothing.
  if (!isRsaKey(privateKey))
    throw new Error(`The DKIM key for ${domain} is not an RSA private key in PEM form.`)
  const signer = new DKIM({
    domainName: domain,
    keySelector: selector,
    privateKey,
    // Naming a header twice keeps anyone from adding another above it (RFC 6376 §8.15).
    headerFieldNames: `${SHOWN_HEADERS}:${SHOWN_HEADERS}:${OTHER_HEADERS}`,
  })
  return buffer(signer.sign(raw))
}

function isRsaKey(pem: string): boolean {
  try {
    return createPrivateKey(pem).asymmetricKeyType === 'rsa'
  } catch {
    return false
  }
}
