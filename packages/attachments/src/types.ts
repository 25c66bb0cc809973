export interface AttachmentFile {
  content: Uint8Array
  filename?: string | null | undefined
  /** May carry a charset, as in `text/csv; charset=shift_jis`. */
  contentType?: string | null | undefined
  /** For a charset that was parsed out of the type. */
  charset?: string | null | undefined
}

/** In bytes of the UTF-8 text. */
export interface PageRequest {
  offset?: number | undefined
  maxBytes?: number | undefined
}

export type TextFormat = 'pdf' | 'docx' | 'xlsx' | 'csv' | 'text' | 'html' | 'ics' | 'eml'

export interface Extracted {
  format: TextFormat
  text: string
  /** What the text lacks, and why. Never holds words from the file. */
  notice?: string
}

export interface AttachmentText extends Extracted {
  kind: 'text'
  offset: number
  /** Missing on the last page. */
  nextOffset?: number
  total: number
}

export interface AttachmentImage {
  kind: 'image'
  content: Uint8Array
  contentType: 'image/png' | 'image/jpeg' | 'image/gif' | 'image/webp'
}

export interface ReaderOptions {
  /** For one file, from when its turn comes. */
  timeoutMs?: number | undefined
  /** Resident memory of one extracting process. */
  maxMemoryMb?: number | undefined
}

export interface AttachmentReader {
  read(file: AttachmentFile, page?: PageRequest): Promise<AttachmentText | AttachmentImage>
  /** Ends the reads that are under way, and refuses further ones. */
  close(): Promise<void>
}
