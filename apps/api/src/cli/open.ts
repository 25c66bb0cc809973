import { createSignInLink, type SettingValues, SetupError } from '@openagentemail/tool-schema'
import { withServer } from './with-server.ts'

/** The link alone goes to standard output, so that it can be handed to a browser. */
export function open(env: SettingValues): Promise<void> {
  return withServer(env, async ({ admin, temporary }) => {
    if (temporary) throw new SetupError('The server is not running. Start it, then run this again.')
    const { url } = await admin.call(createSignInLink)
    console.error('This link signs in to the dashboard once, within ten minutes:\n')
    console.log(url)
  })
}
