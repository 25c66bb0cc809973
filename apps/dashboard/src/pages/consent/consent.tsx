import { type ConsentPrompt, consent, type InputOf } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Facts } from '../../components/facts.tsx'
import { Form, textOf } from '../../components/form.tsx'
import { newAddress } from '../../components/new-address.tsx'
import { Notice, Problem } from '../../components/notice.tsx'
import { useAction } from '../../data/use-action.ts'
import { useLoad } from '../../data/use-load.ts'
import { useSession } from '../../shell/session.ts'
import type { Page, PageProps } from '../page.ts'
import { IdentityChoice } from './identity-choice.tsx'

type Decision = InputOf<typeof consent>['decision']

function Prompt({
  prompt,
  answer,
}: {
  prompt: ConsentPrompt
  answer(decision: Decision): Promise<unknown>
}): VNode {
  const { client } = useSession()
  const decide = useAction(async (fields?: FormData) => {
    if (!fields) return answer('deny')
    const approveAs = textOf(fields, 'identity') || (await client.createIdentity(newAddress(fields))).address
    return answer({ approveAs })
  })
  return (
    <Form onSubmit={decide.run}>
      <h1>
        Let <bdi>{prompt.clientName}</bdi> use an address?
      </h1>
      <Facts
        of={{
          'Published by': prompt.clientHost ? (
            <strong>{prompt.clientHost}</strong>
          ) : (
            'Unknown: it registered itself'
          ),
          'Returns to': <strong>{prompt.redirectHost}</strong>,
        }}
      />
      {prompt.loopback && (
        <Notice tone="warn">
          It returns to this computer, where any program could be listening. Approve only if you started this
          just now.
        </Notice>
      )}
      <p class="quiet">
        It can read and send mail as the identity that you choose, and gets no admin rights. You can revoke it
        under Authorized clients.
      </p>
      <IdentityChoice />
      <Problem error={decide.error} />
      <div class="row end">
        <button type="button" disabled={decide.busy} onClick={() => decide.run()}>
          Deny
        </button>
        <button type="submit" class="primary" disabled={decide.busy}>
          Approve
        </button>
      </div>
    </Form>
  )
}

function Consent({ query }: PageProps): VNode | null {
  const { client } = useSession()
  const [back, setBack] = useState<string>()
  async function ask(decision?: Decision): Promise<ConsentPrompt | undefined> {
    const answer = await client.call(consent, { query: String(query), decision })
    if (answer.kind === 'consent') return answer
    setBack(answer.url)
    location.replace(answer.url)
    return undefined
  }
  const { value: prompt, error } = useLoad(ask, [String(query)])

  // An app's own scheme leaves this page open.
  if (back) {
    return (
      <p>
        You can close this page. If nothing happened, <a href={back}>return to the client</a>.
      </p>
    )
  }
  if (error) {
    return (
      <>
        <h1>This client cannot connect</h1>
        <Problem error={error} />
      </>
    )
  }
  return prompt ? <Prompt prompt={prompt} answer={ask} /> : null
}

export const consentPage: Page = {
  path: '/ui/oauth/authorize',
  title: 'Approve a client',
  needs: 'admin',
  View: Consent,
}
