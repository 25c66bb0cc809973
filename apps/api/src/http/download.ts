import type { FileOutput } from '@openagentemail/tool-schema'
import type { HttpContext } from './context.ts'

/** A stranger wrote the file, its name and its type, so a browser must save it and never run it. */
export function downloadHeaders({
  filename,
  contentType,
}: Omit<FileOutput, 'content'>): Record<string, string> {
  const plainName = filename.replace(/[^\w .-]/g, '_')
  const encodedName = encodeURIComponent(filename).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  )
  return {
    'Content-Type': /^[\w.+-]+\/[\w.+-]+$/.test(contentType) ? contentType : 'application/octet-stream',
    'Content-Disposition': `attachment; filename="${plainName}"; filename*=UTF-8''${encodedName}`,
    'Content-Security-Policy': "sandbox; default-src 'none'",
    'X-Content-Type-Options': 'nosniff',
    'Cache-Control': 'no-store',
  }
}

export function download(c: HttpContext, file: FileOutput): Response {
  return c.body(file.content as Uint8Array<ArrayBuffer>, 200, downloadHeaders(file))
}
