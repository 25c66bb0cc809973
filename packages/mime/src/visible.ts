export interface Span {
  start: number
  end: number
}

export interface VisibleLink extends Span {
  /** Entities decoded, otherwise as sent. */
  url: string
  /** Styled as a button, by itself or by the cell around it. */
  button: boolean
}

/** A body as a person sees it. Spans are UTF-16 offsets into `text`, ordered by `start`. */
export interface VisibleBody {
  /** Blocks end in a line break, and cells of one row are parted by a tab. Link targets are not in it. */
  text: string
  /** A link's span is its label (an image's alt text counts), or the URL itself where it is written out. */
  links: VisibleLink[]
  /** Set off from the prose: bold, large, monospace or letter-spaced. */
  emphasis: Span[]
}
