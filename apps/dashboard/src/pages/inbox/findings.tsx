import type { Message } from '@openagentemail/client'
import type { VNode } from 'preact'
import { CopyButton } from '../../components/copy.tsx'
import './inbox.css'

const SHOWN = 3

/** The codes and links that an agent gets as `otp`, best first. */
export function Findings({ codes, links }: Message['otp']): VNode | null {
  if (codes.length + links.length === 0) return null
  return (
    <ul class="findings" aria-label="Codes and links">
      {codes.slice(0, SHOWN).map((code) => (
        <li key={code} class="row">
          <span class="kind">Code</span>
          <code class="code grow">{code}</code>
          <CopyButton text={code} what="code" />
        </li>
      ))}
      {links.slice(0, SHOWN).map((link) => (
        <li key={link} class="row">
          <span class="kind">Link</span>
          <a class="grow clip" href={link} title={link} target="_blank" rel="noopener noreferrer">
            {link}
          </a>
          <CopyButton text={link} what="link" />
        </li>
      ))}
    </ul>
  )
}
