// install.check.ts copies this into an empty project, where it is compiled against the installed types.
import { readFileSync } from 'node:fs'
import { type Core, openCore } from '@openagentemail/core'

const core: Core = await openCore({ settings: { DATA_DIR: './embedded' } })
const { address } = await core.admin.createIdentity({})
await core.receive({ recipients: [address], raw: readFileSync('mail.eml') })
const { id, otp } = await core.admin.waitForMessage({ address })
const { text } = await core.admin.readAttachment({ address, id, index: 0 })
console.log(JSON.stringify({ codes: otp.codes, text }))
await core.close()

// Types that had decayed to `any` would let these through.
// @ts-expect-error
export const wrongOutput: number[] = otp.codes
// @ts-expect-error
export const wrongInput = () => core.admin.waitForMessage({ address: 1 })
