import type { Inbox } from '@openagentemail/tool-schema'
import { useSession } from '../shell/session.ts'
import { PAGE_SIZE, type Paged, usePaged } from './use-paged.ts'
import { useSettled } from './use-settled.ts'

/** The identities that match what the user is typing. */
export function useInboxes(typed: string): Paged<Inbox> {
  const { client } = useSession()
  const search = useSettled(typed)
  return usePaged(
    async (cursor) => {
      const { inboxes, nextCursor } = await client.listInboxes({ search, cursor, limit: PAGE_SIZE })
      return { items: inboxes, nextCursor }
    },
    ({ address }) => address,
    [search],
  )
}
