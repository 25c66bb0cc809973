function names(list: string): ReadonlySet<string> {
  return new Set(list.split(' '))
}

export const VOID = names(
  'area base basefont br col embed frame hr img input link meta param source track wbr',
)

export const HEADINGS = names('h1 h2 h3 h4 h5 h6')

/** Blocks with a blank line around them. */
export const PARAGRAPHS = names('p h1 h2 h3 h4 h5 h6 blockquote pre hr dl figure')

export const BLOCKS: ReadonlySet<string> = new Set([
  ...PARAGRAPHS,
  ...names('address article aside center dd details dialog div dt fieldset figcaption footer form header'),
  ...names('legend li main menu nav ol section summary table ul'),
])

export const TABLE_PARTS = names('caption tbody td tfoot th thead tr')

/** An end tag inside one of these cannot close an element outside it. */
export const SCOPES = names('caption object table td template th')

export const FORMATTING = names('a b big code em font i nobr s small strike strong tt u')

export const NEVER_SHOWN = names(
  'base datalist desc embed iframe link meta noembed noframes rp script source style svg template title xml',
)

export const EMPHASISED = names('b big code h1 h2 h3 h4 h5 h6 kbd mark pre samp strong tt')
