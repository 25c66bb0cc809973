import type { VNode } from 'preact'
import { Form, textOf } from '../../components/form.tsx'
import { Problem } from '../../components/notice.tsx'
import type { Action } from '../../data/use-action.ts'
import { Card } from '../../shell/frames.tsx'

export function SignIn({ enter }: { enter: Action<[secret?: string]> }): VNode {
  return (
    <Card>
      <h1>Sign in</h1>
      <Form onSubmit={(fields) => enter.run(textOf(fields, 'secret'))}>
        <label>
          Admin key or identity token
          <input name="secret" type="password" autocomplete="current-password" required autofocus />
        </label>
        <Problem error={enter.error} />
        <button type="submit" class="primary" disabled={enter.busy}>
          Sign in
        </button>
      </Form>
      <p class="quiet">
        No key at hand? Run <code>openagentemail open</code> on the server for a link that signs you in.
      </p>
    </Card>
  )
}
