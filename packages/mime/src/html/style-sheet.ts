import {
  type Declaration,
  type Declarations,
  declare,
  INLINE_WEIGHT,
  parseDeclarations,
  withoutComments,
} from './declarations.ts'
import { type Attributes, walkHtml } from './walk.ts'

const NONE: Declarations = new Map()
const SIMPLE_SELECTOR = /^(?:\*|[a-z][a-z\d]*|(?:[a-z][a-z\d]*)?[.#][\w-]+)$/
const LONGEST_TAG_NAME = 32
const SPECIFICITY = { id: 1e12, class: 1e11, tag: 1e10 }

/** What a rule that may or may not apply is taken to say: enough to keep text, never to hide it. */
const BACKGROUND_IN_DOUBT = new Map([
  ['background-color', 'unknown'],
  ['background-image', 'unknown'],
])
const IN_DOUBT = new Map([...BACKGROUND_IN_DOUBT, ['color', 'unknown'], ['font-size', 'medium']])

/** A document's `<style>` rules, indexed by tag, class and id. One in a media query hides nothing. */
export class StyleSheet {
  readonly #rules = new Map<string, Map<string, Declaration>>()
  /** Templates repeat a few style attributes many times. */
  readonly #inline = new Map<string, Declarations>()
  #order = 0

  constructor(html: string) {
    for (const css of styleBlocks(html)) this.#addRules(withoutComments(css).replace(/<!--|-->/g, ' '))
  }

  declarationsFor(name: string, attributes: Attributes): Declarations {
    const inline = this.#parseInline(attributes.get('style'))
    if (this.#rules.size === 0) return inline
    const tag = name.slice(0, LONGEST_TAG_NAME)
    const selectors = ['*', tag]
    const id = attributes.get('id')?.toLowerCase()
    if (id) selectors.push(`#${id}`, `${tag}#${id}`)
    for (const className of attributes.get('class')?.toLowerCase().split(/\s+/) ?? []) {
      selectors.push(`.${className}`, `${tag}.${className}`)
    }
    let merged: Map<string, Declaration> | undefined
    for (const selector of selectors) {
      for (const [property, declaration] of this.#rules.get(selector) ?? NONE) {
        merged ??= new Map(inline)
        declare(merged, property, declaration)
      }
    }
    return merged ?? inline
  }

  #parseInline(style: string | undefined): Declarations {
    if (!style) return NONE
    let declarations = this.#inline.get(style)
    if (!declarations) {
      declarations = parseDeclarations(style, INLINE_WEIGHT)
      this.#inline.set(style, declarations)
    }
    return declarations
  }

  #addRules(css: string): void {
    for (const { head, body } of blocksOf(css)) {
      if (!head.startsWith('@')) this.#addRule(head, body, false)
      else if (/^@media/i.test(head) && !/dark|print/i.test(head)) {
        for (const rule of blocksOf(body)) this.#addRule(rule.head, rule.body, true)
      }
    }
  }

  #addRule(selectors: string, body: string, inMediaQuery: boolean): void {
    const declarations = parseDeclarations(body, ++this.#order)
    const inDoubt = inMediaQuery ? BACKGROUND_IN_DOUBT : IN_DOUBT
    for (const written of selectors.split(',')) {
      const selector = written.trim().toLowerCase()
      const certain = !inMediaQuery && SIMPLE_SELECTOR.test(selector)
      const key = certain ? selector : subjectOf(selector)
      if (!key) continue
      const rule = this.#rules.get(key) ?? new Map<string, Declaration>()
      for (const [property, declared] of declarations) {
        const value = certain ? declared.value : inDoubt.get(property)
        if (value) declare(rule, property, { value, weight: declared.weight + specificityOf(key) })
      }
      if (rule.size > 0) this.#rules.set(key, rule)
    }
  }
}

/** The outermost `head { body }` blocks. */
function* blocksOf(css: string): Generator<{ head: string; body: string }> {
  let depth = 0
  let start = 0
  let head = ''
  for (const { 0: char, index } of css.matchAll(/[{};]/g)) {
    if (char === '{' && depth++ === 0) head = css.slice(start, index).trim()
    else if (char === '}' && depth > 0 && --depth === 0) yield { head, body: css.slice(start, index) }
    else if (depth > 0) continue
    start = index + 1
  }
}

/** The tag, class or id that a longer selector ends in, such as `a` for `.button td a:link`. */
function subjectOf(selector: string): string | undefined {
  const last = selector.split(/[\s>+~]/).at(-1) ?? ''
  const subject = last.replace(/:(?:link|first-child|last-child)$/, '')
  const key = subject.slice(Math.max(0, subject.lastIndexOf('.')))
  return key !== '*' && SIMPLE_SELECTOR.test(key) ? key : undefined
}

function specificityOf(selector: string): number {
  const tag = /^[a-z]/.test(selector) ? SPECIFICITY.tag : 0
  return (
    tag + (selector.includes('#') ? SPECIFICITY.id : 0) + (selector.includes('.') ? SPECIFICITY.class : 0)
  )
}

/** A rule also applies to what came before it, so these are read first, going no further than the last one. */
function styleBlocks(html: string): string[] {
  let end = 0
  for (const { index } of html.matchAll(/<\/style/gi)) end = index
  const blocks: string[] = []
  let applies = false
  if (end === 0) return blocks
  walkHtml(`${html.slice(0, end)}</style>`, {
    open(name: string, attributes: Attributes): void {
      applies = name === 'style' && /^(?:all|screen|)$/i.test(attributes.get('media')?.trim() ?? '')
    },
    text(css: string): void {
      if (applies) blocks.push(css)
    },
    close(): void {
      applies = false
    },
  })
  return blocks
}
