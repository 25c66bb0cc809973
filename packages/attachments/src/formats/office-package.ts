import path from 'node:path/posix'
import { decodeCharset } from '@openagentemail/mime'
import { unzipSync } from 'fflate'
import { Parser } from 'htmlparser2'
import { AttachmentError } from '../errors.ts'
import { LIMITS } from '../limits.ts'

/** Element and attribute names come without their namespace prefix, which differs between programs. */
export interface XmlVisitor {
  open?(name: string, attributes: Record<string, string>): void
  text?(text: string): void
  close?(name: string): void
}

export interface Relation {
  id: string
  /** The last word of the relationship's type, such as `styles`. */
  type: string
  part: string
}

/** The ZIP file of a DOCX or XLSX. Only the parts that are asked for are unpacked. */
export class OfficePackage {
  readonly content: Uint8Array

  constructor(content: Uint8Array) {
    this.content = content
  }

  /** Throws when the part is missing, ends early or is nested too deep. */
  walk(part: string, visitor: XmlVisitor): void {
    const bytes = this.#unpack(part)
    if (!bytes) throw new Error('A part is missing')
    walkXml(decodeCharset(bytes, 'utf-8'), visitor)
  }

  /** What a part refers to. The part '' is the package itself. */
  relationsOf(part: string): Relation[] {
    const folder = path.dirname(part)
    const bytes = this.#unpack(path.join(folder, '_rels', `${path.basename(part)}.rels`))
    const relations: Relation[] = []
    walkXml(bytes ? decodeCharset(bytes, 'utf-8') : '', {
      open(_name, { Id: id, Type: type, Target: target }): void {
        if (!id || !type || !target) return
        relations.push({ id, type: path.basename(type), part: path.resolve('/', folder, target).slice(1) })
      },
    })
    return relations
  }

  #unpack(part: string): Uint8Array | undefined {
    const filter = ({ name }: { name: string }): boolean => name.toLowerCase() === part.toLowerCase()
    return Object.values(unzipSync(this.content, { filter }))[0]
  }
}

function walkXml(xml: string, visitor: XmlVisitor): void {
  let isWritten = false
  let depth = 0
  const parser = new Parser(
    {
      onopentag(name: string, attributes: Record<string, string>): void {
        if (++depth > LIMITS.xmlDepth)
          throw new AttachmentError(
            'too_large',
            `The document is nested deeper than the limit of ${LIMITS.xmlDepth} levels.`,
          )
        for (const key in attributes) attributes[localName(key)] ??= attributes[key] ?? ''
        visitor.open?.(localName(name), attributes)
      },
      ontext: (text: string): void => visitor.text?.(text),
      onclosetag(name: string): void {
        if (isWritten) throw new Error('The XML ends early')
        depth--
        visitor.close?.(localName(name))
      },
    },
    { xmlMode: true },
  )
  parser.write(xml)
  isWritten = true
  parser.end()
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1)
}
