import type { Message } from '@openagentemail/client'
import type { VNode } from 'preact'
import { Badge, type Tone } from '../../components/notice.tsx'

const TONES: Record<string, Tone> = { pass: 'good', fail: 'bad', softfail: 'warn', permerror: 'warn' }

export function Verdicts({ message: { source, auth, automatic } }: { message: Message }): VNode {
  const proven =
    source === 'internal' ? 'An identity on this server' : auth?.domain && `Proven ${auth.domain}`
  return (
    <span class="row wrap">
      <Badge tone={proven ? 'good' : 'warn'}>{proven || 'Not verified'}</Badge>
      {auth &&
        (['spf', 'dkim', 'dmarc'] as const).map((check) => (
          <Badge key={check} tone={TONES[auth[check]] ?? 'neutral'}>
            {check.toUpperCase()} {auth[check]}
          </Badge>
        ))}
      {automatic && <Badge tone="neutral">Automatic</Badge>}
    </span>
  )
}
