export interface Declaration {
  value: string
  /** The heaviest declaration of a property wins. */
  weight: number
}

export type Declarations = ReadonlyMap<string, Declaration>

export const INLINE_WEIGHT = 1e13
const IMPORTANT_WEIGHT = 1e14
/** One rule's value is read for every element that it matches. */
const MAX_VALUE_LENGTH = 256

/** The properties that bear on what is seen. Keeping no others bounds the work for each element. */
const PROPERTIES = new Set(
  `background-color background-image border-radius clip clip-path color display font-family font-size
  font-weight height left letter-spacing margin-left margin-top max-height max-width opacity overflow
  overflow-x overflow-y padding position right text-indent top transform visibility white-space width`.split(
    /\s+/,
  ),
)

const FONT_SIZE = /(?:^|\s)(0|[\d.]+(?:[a-z]+|%)|[a-z-]*(?:small|medium|large)(?:r|er)?)(?=[\s/]|$)/
const BACKGROUND_IMAGE = /url\(|gradient\(|var\(/
const BACKGROUND_COLOUR =
  /(?:rgb|hsl)a?\([^()]*\)|#\w+|\b(?!none|repeat|no-|scroll|top|left|center|\d)(?<!-)\w+/

export function withoutComments(css: string): string {
  return css.replace(/\/\*[\s\S]*?(?:\*\/|$)/g, ' ')
}

/** Reads the inside of a rule or a style attribute. */
export function parseDeclarations(css: string, baseWeight: number): Declarations {
  const declarations = new Map<string, Declaration>()
  for (const declaration of withoutComments(css).toLowerCase().split(';')) {
    const colon = declaration.indexOf(':')
    if (colon < 0) continue
    const property = unescaped(declaration.slice(0, colon).trim())
    if (property !== 'font' && property !== 'background' && !PROPERTIES.has(property)) continue
    const bang = declaration.indexOf('!', colon)
    const written = declaration.slice(colon + 1, bang < 0 ? undefined : bang).trim()
    const value = unescaped(written.slice(0, MAX_VALUE_LENGTH))
    const weight =
      baseWeight + (declaration.includes('important', bang < 0 ? Infinity : bang) ? IMPORTANT_WEIGHT : 0)
    if (!value) continue
    for (const [name, part] of longhands(property, value))
      declare(declarations, name, { value: part, weight })
  }
  return declarations
}

export function declare(target: Map<string, Declaration>, property: string, declaration: Declaration): void {
  if (declaration.weight >= (target.get(property)?.weight ?? 0)) target.set(property, declaration)
}

function longhands(property: string, value: string): [string, string][] {
  if (property === 'font') {
    return [
      ['font-size', FONT_SIZE.exec(value)?.[1] ?? 'inherit'],
      ['font-weight', /\b(?:bold|[6-9]00)\b/.exec(value)?.[0] ?? 'normal'],
      ['font-family', value],
    ]
  }
  if (property === 'background') {
    return [
      ['background-image', BACKGROUND_IMAGE.test(value) ? value : 'none'],
      ['background-color', BACKGROUND_COLOUR.exec(value)?.[0] ?? 'transparent'],
    ]
  }
  return [[property, value]]
}

/** `display:n\6f ne` hides as well as `display:none` does. Keywords are ASCII, so other escapes can stay. */
function unescaped(css: string): string {
  if (!css.includes('\\')) return css
  return css
    .replace(/\\0{0,4}([2-7][\da-f])\s?|\\([g-z-])/g, (_, hex?: string, letter?: string) =>
      hex ? String.fromCharCode(Number.parseInt(hex, 16)) : (letter ?? ''),
    )
    .toLowerCase()
}
