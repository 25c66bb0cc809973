import { randomInt, randomUUID } from 'node:crypto'
import { createClient } from '@openagentemail/client'
import { composeMail } from '@openagentemail/mime'
import { createRelay } from '@openagentemail/net/smtp'
import { type SettingValues, SetupError } from '@openagentemail/tool-schema'
import { type Endpoint, fromThisMachine, hostAndPort } from '../listen.ts'
import { commandName } from './command-name.ts'
import { withServer } from './with-server.ts'

const SENDER = { name: 'Example Shop', address: 'no-reply@shop.example' }
const ADDRESS_LIFETIME_SEC = 3600

async function deliverSignUpMail(smtp: Endpoint, address: string): Promise<void> {
  const raw = await composeMail({
    from: SENDER,
    to: [{ address }],
    subject: 'Confirm your email address',
    html: `<p>Welcome to Example Shop. Enter this code to finish signing up:</p><h1>${randomInt(100_000, 1_000_000)}</h1>
      <p><a href="https://shop.example/confirm?token=${randomUUID()}">Confirm my address</a></p>`,
    messageId: `<${randomUUID()}@shop.example>`,
    date: new Date(),
  })
  // Our own listener, whose certificate names the mail domain and not this address.
  const relay = createRelay({ ...smtp, insecureSkipCertificateCheck: true })
  const { error } = await relay.send({ from: SENDER.address, to: [address], raw })
  await relay.close()
  if (error) throw new SetupError(`${error.message}\nRun this with the server’s own SMTP_LISTEN.`)
}

export function demo(env: SettingValues): Promise<void> {
  return withServer(env, async ({ admin, url, smtp }) => {
    if (!smtp) throw new SetupError('The demo sends its mail to the built-in SMTP listener, which is off.')
    const { address, token } = await admin.createIdentity({ expiresInSec: ADDRESS_LIFETIME_SEC })
    console.log(`1. Created ${address}, which expires in an hour`)

    await deliverSignUpMail(fromThisMachine(smtp), address)
    console.log(`2. Delivered a sign-up mail to it over SMTP, on ${hostAndPort(smtp)}`)

    const { subject, otp } = await createClient({ url, token }).waitForMessage({ address, timeoutSec: 10 })
    console.log(`3. Waited as an agent would, and got "${subject}"

   code  ${otp.codes[0]}
   link  ${otp.links[0]}

To give your agent the same: ${commandName(env)} connect`)
  })
}
