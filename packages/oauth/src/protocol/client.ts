const MAX_NAME_LENGTH = 120

export interface Client {
  id: string
  name: string
  redirectUris: string[]
}

/** A client names itself: keep the name short, on one line, and free of characters that hide or reorder text. */
export function displayName(name: string | null | undefined): string {
  const line = (name ?? '').replace(/[\s\p{Cc}]+/gu, ' ').replace(/[\p{Cf}\p{Cs}]/gu, '')
  return [...line.trim()].slice(0, MAX_NAME_LENGTH).join('') || 'Unnamed client'
}

export function isUrlClientId(clientId: string): boolean {
  return /^https?:/i.test(clientId)
}
