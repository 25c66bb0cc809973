import { signOut } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { Empty } from '../components/empty.tsx'
import { useAction } from '../data/use-action.ts'
import { pages } from '../pages/registry.ts'
import { SignIn } from '../pages/sign-in/sign-in.tsx'
import { Card, Shell } from './frames.tsx'
import { useLocation } from './router.ts'
import { forgetSession, resumeSession, type Session, SessionContext, startSession } from './session.ts'

function CurrentPage({ url, session, onEnd }: { url: URL; session: Session; onEnd(): void }): VNode {
  const page = pages.find(({ path }) => path === url.pathname.replace(/\/$/, ''))
  const leave = useAction(async () => {
    await session.client.call(signOut)
    forgetSession()
    onEnd()
  })
  useEffect(() => {
    document.title = `${page?.title ?? 'Not found'} · OpenAgentEmail`
  }, [page])

  const content = !page ? (
    <Empty title="No such page">
      <a href="/ui">Go to the inbox</a>
    </Empty>
  ) : session.can(page.needs) ? (
    <page.View query={url.searchParams} />
  ) : (
    <Empty
      title={page.needs === 'admin' ? 'Only the owner can do this' : `This needs the ${page.needs} scope`}
    >
      <p>You are signed in as {session.address}. Sign in with an admin key to go on.</p>
      <button type="button" onClick={() => leave.run()}>
        Switch account
      </button>
    </Empty>
  )
  if (page && !page.icon) return <Card>{content}</Card>
  return (
    <Shell current={page} leave={leave}>
      {content}
    </Shell>
  )
}

export function App(): VNode | null {
  const url = useLocation()
  const [session, setSession] = useState<Session>()
  const [started, setStarted] = useState(false)
  const end = (): void => setSession(undefined)
  const enter = useAction(async (secret?: string) => {
    try {
      if (secret) await startSession(secret)
    } finally {
      // Also after a used link, which must not shut out someone who is signed in already.
      setSession(await resumeSession(end))
    }
  })

  useEffect(() => {
    const link = /^#link=(.+)/.exec(url.hash)?.[1]
    if (link) history.replaceState(null, '', url.pathname + url.search)
    if (link || !started) void enter.run(link).then(() => setStarted(true))
  }, [url.hash])

  if (!session) return started ? <SignIn enter={enter} /> : null
  return (
    <SessionContext.Provider value={session}>
      <CurrentPage key={session} url={url} session={session} onEnd={end} />
    </SessionContext.Provider>
  )
}
