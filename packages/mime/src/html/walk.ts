import { decodeHTML, decodeHTMLAttribute } from 'entities/decode'
import { Tokenizer } from 'htmlparser2'
import { VOID } from './elements.ts'
import { OpenElements } from './open-elements.ts'

export type Attributes = ReadonlyMap<string, string>

/** Every `open` gets its `close`, innermost first. */
export interface HtmlVisitor {
  open(name: string, attributes: Attributes): void
  /** A whole run of text between two tags, with entities decoded. */
  text(text: string): void
  close(): void
}

const NO_ATTRIBUTES: Attributes = new Map()

function ignore(): void {}

/** Visits the elements and text of a document in order. Comments, Outlook's conditional ones too, are skipped. */
export function walkHtml(html: string, visitor: HtmlVisitor): void {
  const elements = new OpenElements(() => visitor.close())
  let text = ''
  let tag = ''
  let attributes: Map<string, string> | undefined
  let attribute = ''
  let value = ''

  function flushText(): void {
    if (text) visitor.text(text)
    text = ''
  }

  function open(selfClosing: boolean): void {
    // What belongs in <head> is hidden in its own right, and a browser shows the rest.
    if (tag === 'head' || ((tag === 'html' || tag === 'body') && elements.has(tag))) return
    elements.makeRoomFor(tag)
    visitor.open(tag, attributes ?? NO_ATTRIBUTES)
    if (VOID.has(tag) || (selfClosing && (tag === 'svg' || elements.has('svg')))) visitor.close()
    else elements.push(tag)
  }

  function close(name: string): void {
    if (name === 'br' || (name === 'p' && !elements.has('p'))) {
      visitor.open(name, NO_ATTRIBUTES)
      visitor.close()
    } else if (name !== 'body' && name !== 'html') elements.end(name)
  }

  const tokenizer = new Tokenizer(
    // It then skips through text and values, several times faster. The few with an entity are decoded here.
    { decodeEntities: false },
    {
      ontext(start: number, end: number): void {
        const run = html.slice(start, end)
        text +=
          run.includes('&') && !elements.has('xmp') && !elements.has('plaintext') ? decodeHTML(run) : run
      },
      ontextentity: ignore,
      onopentagname(start: number, end: number): void {
        flushText()
        tag = html.slice(start, end).toLowerCase()
        attributes = undefined
      },
      onattribname(start: number, end: number): void {
        attribute = html.slice(start, end).toLowerCase()
      },
      onattribdata(start: number, end: number): void {
        value += html.slice(start, end)
      },
      onattribentity: ignore,
      onattribend(): void {
        attributes ??= new Map()
        if (!attributes.has(attribute))
          attributes.set(attribute, value.includes('&') ? decodeHTMLAttribute(value) : value)
        value = ''
      },
      onopentagend: () => open(false),
      onselfclosingtag: () => open(true),
      onclosetag(start: number, end: number): void {
        flushText()
        close(html.slice(start, end).toLowerCase())
      },
      isInForeignContext: () => elements.has('svg'),
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      onend: ignore,
    },
  )
  tokenizer.write(html)
  tokenizer.end()
  flushText()
  elements.closeFrom(0)
}
