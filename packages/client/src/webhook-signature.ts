const DEFAULT_TOLERANCE_SEC = 300

export interface SignedDelivery {
  /** Exactly as it arrived. JSON that was parsed and written again does not verify. */
  body: string | Uint8Array
  /** The `X-OAE-Signature` header. */
  signature: string | string[] | null | undefined
  /** The webhook's secret, with its `whs_` prefix. */
  secret: string
  /** How far the signature's time may be from `now`, which limits replays. By default 300. */
  toleranceSec?: number
  now?: Date
}

function fromHex(hex: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16))
}

/** Whether the holder of the secret signed this body just now. A missing or malformed header is `false`. */
export async function verifyWebhookSignature(delivery: SignedDelivery): Promise<boolean> {
  const { body, signature, secret, toleranceSec = DEFAULT_TOLERANCE_SEC, now = new Date() } = delivery
  if (!secret) throw new TypeError('secret is missing. Pass the whs_… secret of the webhook.')
  if (typeof body !== 'string' && !(body instanceof Uint8Array))
    throw new TypeError('body must be the raw request body, as text or bytes, and not parsed JSON.')

  const parts = String(signature).split(',')
  const valuesOf = (field: RegExp): string[] => parts.flatMap((part) => field.exec(part.trim())?.[1] ?? [])
  const [time] = valuesOf(/^t=(\d+)$/)
  if (!(Math.abs(now.getTime() / 1000 - Number(time)) <= toleranceSec)) return false

  const secretBytes = new TextEncoder().encode(secret)
  const key = await crypto.subtle.importKey('raw', secretBytes, { name: 'HMAC', hash: 'SHA-256' }, false, [
    'verify',
  ])
  const signed = await new Blob([`${time}.`, body as string | Uint8Array<ArrayBuffer>]).arrayBuffer()
  for (const candidate of valuesOf(/^v1=([\da-f]{64})$/i)) {
    if (await crypto.subtle.verify('HMAC', key, fromHex(candidate), signed)) return true
  }
  return false
}
