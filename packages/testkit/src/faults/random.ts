import { createCipheriv, createHash } from 'node:crypto'

export interface Random {
  /** From 0 up to, and not including, `end`. */
  below(end: number): number
  pick<Item>(items: readonly Item[]): Item
  bytes(length: number): Buffer
}

/** The same names give the same numbers, so each user of a seed takes a stream of its own. */
export function seeded(...names: Array<string | number>): Random {
  const key = createHash('sha256').update(names.join('\n')).digest()
  const stream = createCipheriv('aes-256-ctr', key, Buffer.alloc(16))
  const bytes = (length: number): Buffer => stream.update(Buffer.alloc(length))
  const below = (end: number): number => Math.floor((bytes(4).readUInt32BE() / 2 ** 32) * end)
  return { bytes, below, pick: <Item>(items: readonly Item[]) => items[below(items.length)] as Item }
}
