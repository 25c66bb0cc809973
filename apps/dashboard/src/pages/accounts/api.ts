import {
  type AccountOperation,
  type AccountOperationNamed,
  accountOperations,
  type InputOf,
  type OutputOf,
} from '@openagentemail/tool-schema'
import { useSession } from '../../shell/session.ts'

export const PATH = '/ui/accounts'

export type Provider = OutputOf<AccountOperationNamed<'listAccountProviders'>>['providers'][number]

type Call = <Name extends AccountOperation['name']>(
  name: Name,
  input: InputOf<AccountOperationNamed<Name>>,
) => Promise<OutputOf<AccountOperationNamed<Name>>>

export function useAccounts(): Call {
  const { client } = useSession()
  return ((name, input) =>
    client.call(accountOperations.find((known) => known.name === name) as AccountOperation, input)) as Call
}
