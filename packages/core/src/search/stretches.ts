/** Each mail is also filed under its block of each size, so that a search can look at the newest mail first. */
export const BLOCK_SIZES = [128, 1024, 8192, 65_536]

// The stretch in which a word first turns up costs as much as its matches there, so these grow slowly.
const STRETCH_SIZES: number[] = [128, 1024, ...Array(16).fill(8192), 65_536]

export function blockTerm(ordinal: number, size: number): string {
  return `${size}:${Math.floor(ordinal / size)}`
}

/** Ordinals from `start` up to `end`, all of which are in one of `blocks`, if there are any. */
interface Stretch {
  start: number
  end: number
  blocks: string[]
}

/**
 * Longer and longer stretches, back from the newest mail. The index gives its matches in no order, so asked about a
 * whole inbox it would fetch every mail with a common word to show the first fifty.
 */
export function* stretchesBelow(ordinal: number, sizes: number[] = STRETCH_SIZES): Generator<Stretch> {
  let end = ordinal
  for (const size of sizes) {
    const start = (Math.floor(end / size) - 1) * size
    if (start <= 0) break
    yield { start, end, blocks: [blockTerm(start, size), blockTerm(end - 1, size)] }
    end = start
  }
  if (end > 0) yield { start: 0, end, blocks: [] }
}
