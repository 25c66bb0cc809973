import type { VNode } from 'preact'
import { useSession } from '../shell/session.ts'
import { textOf } from './form.tsx'

export function newAddress(fields: FormData): { localpart: string | undefined; domain: string } {
  return {
    localpart: textOf(fields, 'localpart').trim().toLowerCase() || undefined,
    domain: textOf(fields, 'domain'),
  }
}

/** The fields that `newAddress` reads. */
export function NewAddressFields(): VNode {
  const { domains, address } = useSession()
  const offered = domains.filter((domain) => !address || address.endsWith(`@${domain}`))
  return (
    <label>
      Address
      <span class="row">
        <input class="grow" name="localpart" placeholder="Random" autocomplete="off" />@
        <select name="domain" aria-label="Domain">
          {offered.map((domain) => (
            <option key={domain}>{domain}</option>
          ))}
        </select>
      </span>
    </label>
  )
}
