import { createHmac } from 'node:crypto'
import * as v from 'valibot'
import { parseJsonObject } from '../protocol/json.ts'
import { isSameSecret } from '../protocol/secrets.ts'

/** `exp` is in Unix seconds. `typ` keeps one kind of token from passing as another. */
interface Claims {
  typ: string
  exp: number
}

/** Tokens of the form `base64url(JSON).base64url(HMAC-SHA256)`. */
export interface Signer {
  sign<T extends Claims>(claims: T): string
  /** The claims of a token that is ours, unexpired and of this shape. */
  open<T extends Claims>(token: string, shape: v.GenericSchema<unknown, T>): T | undefined
}

export function createSigner(hexSecret: string, now: () => number): Signer {
  if (!/^[\da-f]{32,}$/i.test(hexSecret)) throw new Error('The token secret must be 32 or more hex digits.')
  const key = Buffer.from(hexSecret, 'hex')
  const signed = (body: string): string =>
    `${body}.${createHmac('sha256', key).update(body).digest('base64url')}`

  return {
    sign: (claims) => signed(Buffer.from(JSON.stringify(claims)).toString('base64url')),

    open(token, shape) {
      const [body = ''] = token.split('.', 1)
      if (!isSameSecret(token, signed(body))) return undefined
      const claims = v.safeParse(shape, parseJsonObject(Buffer.from(body, 'base64url')))
      return claims.success && claims.output.exp * 1000 > now() ? claims.output : undefined
    },
  }
}
