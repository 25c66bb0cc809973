import { unzipSync, zipSync } from 'fflate'

const RUN = /<w:r[\s>](?:(?!<w:r[\s>]).)*?<\/w:r>/gs
const HIDDEN = /<w:vanish(?:\s+w:val="(?:1|true|on)")?\s*\/>/
const TEXT = /<w:t[\s>][^<]*<\/w:t>/g

/** The document's XML parts without text formatted as Hidden, which Word does not show and mammoth would. */
export function withoutHiddenRuns(content: Uint8Array): Uint8Array {
  const parts = unzipSync(content, { filter: ({ name }) => /\.(?:xml|rels)$/i.test(name) })
  for (const [name, { buffer, byteOffset, length }] of Object.entries(parts)) {
    const bytes = Buffer.from(buffer, byteOffset, length)
    if (!bytes.includes('<w:vanish')) continue
    const xml = bytes.toString().replace(RUN, (run) => (HIDDEN.test(run) ? run.replace(TEXT, '') : run))
    parts[name] = Buffer.from(xml)
  }
  return zipSync(parts, { level: 0 })
}
