import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Snippet } from '../../components/copy.tsx'
import { Facts } from '../../components/facts.tsx'
import { Notice, Problem } from '../../components/notice.tsx'
import { useAction } from '../../data/use-action.ts'
import { useLoad } from '../../data/use-load.ts'
import { useSession } from '../../shell/session.ts'
import { Devices } from './devices.tsx'

const POLICIES = {
  otp: 'Outside mail alerts you when it has a code or a verification link.',
  all: 'All outside mail alerts you.',
  none: 'Mail never alerts you.',
}

function Test(): VNode {
  const { client } = useSession()
  const [passed, setPassed] = useState(false)
  const test = useAction(async () => {
    setPassed(false)
    setPassed((await client.verifyNotifications()).channels.includes('ntfy'))
  })
  return (
    <>
      <div>
        <button type="button" disabled={test.busy} onClick={() => test.run()}>
          Send a test
        </button>
      </div>
      <Problem error={test.error} />
      {passed && (
        <Notice tone="good">ntfy took the test. A subscribed phone shows it without a sound.</Notice>
      )}
    </>
  )
}

export function Phone(): VNode {
  const { client } = useSession()
  const { value, error } = useLoad(() => client.getNotifySetup(), [])
  if (!value) return <Problem error={error} />
  const { ntfy, pushPolicy } = value
  const policy = <p class="quiet">{POLICIES[pushPolicy]} PUSH_POLICY changes that.</p>
  if (!ntfy) {
    return (
      <>
        <p>
          Pushes go through ntfy, a free app for Android and iOS. Start this server with a topic, and come
          back here to subscribe. Anyone who knows its name can read it, so make it long and random.
        </p>
        <Snippet text="NTFY_TOPIC_URL=https://ntfy.example.com/YOUR_TOPIC" what="setting" />
        <p>
          With an ntfy server of your own, set <code>NTFY_ENABLED</code>, <code>NTFY_INTERNAL_URL</code>,{' '}
          <code>NOTIFY_PUBLIC_URL</code> and <code>NTFY_TOKEN</code> instead, and each phone gets its own
          login.
        </p>
        {policy}
      </>
    )
  }
  const { userAlerts, userLow } = ntfy.topics
  return (
    <>
      <p>In the ntfy app, add a subscription to each topic below, choosing “Use another server”.</p>
      <Facts
        of={{
          Server: <Snippet text={ntfy.serverUrl} what="server" />,
          Topic: <Snippet text={userAlerts} what="topic" />,
          'Quiet topic': userLow !== userAlerts && <Snippet text={userLow} what="quiet topic" />,
        }}
      />
      {policy}
      <Test />
      {ntfy.canPairDevices && <Devices serverUrl={ntfy.serverUrl} />}
    </>
  )
}
