import { ApiError } from '@openagentemail/tool-schema'

/** Above every position, for the first page of a newest-first list. */
export const END = Number.MAX_SAFE_INTEGER

/** `list` names what is being paged, so that a cursor cannot be used on another list by mistake. */
export function encodeCursor(list: string, position: number): string {
  return Buffer.from(`${list}:${position}`).toString('base64url')
}

export function positionIn(list: string, cursor: string): number | undefined {
  const [, named, position] = /^(.*):(\d{1,15})$/.exec(Buffer.from(cursor, 'base64url').toString()) ?? []
  return named === list ? Number(position) : undefined
}

export function invalidCursor(): ApiError {
  return new ApiError('invalid_cursor', 'This cursor is not from this list. Start again without one.')
}

/** The cursor's position, or `start` when there is no cursor. */
export function decodeCursor(list: string, cursor: string | undefined, start: number): number {
  const position = cursor === undefined ? start : positionIn(list, cursor)
  if (position === undefined) throw invalidCursor()
  return position
}

/** Cuts rows fetched with `limit + 1` to a page, which has a cursor only if more follow. */
export function toPage<Row extends { position: number | string }>(
  list: string,
  rows: Row[],
  limit: number,
): { page: Row[]; nextCursor: string | undefined } {
  const last = rows.length > limit ? rows[limit - 1] : undefined
  return { page: rows.slice(0, limit), nextCursor: last && encodeCursor(list, Number(last.position)) }
}
