export type Colour = readonly [red: number, green: number, blue: number, alpha: number]

export const WHITE: Colour = [255, 255, 255, 1]

/** Channels this close cannot be told apart on a screen. */
const TOLERANCE = 8

const NAMED = new Map(
  Object.entries({
    transparent: '#0000',
    white: '#fff',
    snow: '#fffafa',
    ghostwhite: '#f8f8ff',
    whitesmoke: '#f5f5f5',
    black: '#000',
    gray: '#808080',
    grey: '#808080',
    silver: '#c0c0c0',
    red: '#f00',
    green: '#008000',
    blue: '#00f',
    navy: '#000080',
    yellow: '#ff0',
  }),
)

/** Null for a colour that cannot be worked out, which never hides anything. */
export function parseColour(value: string): Colour | null {
  const hex = /^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.exec(NAMED.get(value) ?? value)?.[1]
  if (hex) {
    const width = hex.length > 4 ? 2 : 1
    const channel = (n: number): number =>
      n * width < hex.length
        ? Number.parseInt(hex.slice(n * width, (n + 1) * width), 16) * (width === 1 ? 17 : 1)
        : 255
    return [channel(0), channel(1), channel(2), channel(3) / 255]
  }
  const [, model, list] = /^(rgb|hsl)a?\(([^()]*)\)$/.exec(value) ?? []
  const [first, second, third, alpha = '1'] = list?.trim().split(/[\s,/]+/) ?? []
  if (!first || !second || !third) return null
  if (model === 'rgb') return [amount(first, 255), amount(second, 255), amount(third, 255), amount(alpha, 1)]
  const grey = amount(third, 255)
  return amount(second, 1) === 0 || grey === 0 || grey === 255 ? [grey, grey, grey, amount(alpha, 1)] : null
}

/** A number, or a percentage of `whole`. */
export function amount(value: string, whole: number): number {
  return value.endsWith('%') ? (Number.parseFloat(value) * whole) / 100 : Number.parseFloat(value)
}

export function paintOver(top: Colour, below: Colour): Colour {
  const mix = (channel: 0 | 1 | 2): number => top[channel] * top[3] + below[channel] * (1 - top[3])
  return [mix(0), mix(1), mix(2), 1]
}

export function blendsIn(colour: Colour, background: Colour): boolean {
  const close = (channel: 0 | 1 | 2): boolean =>
    Math.abs(colour[channel] - background[channel]) * colour[3] <= TOLERANCE
  return close(0) && close(1) && close(2)
}
