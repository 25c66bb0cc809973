import { amount } from './colour.ts'
import type { Declarations } from './declarations.ts'
import { NEVER_SHOWN, TABLE_PARTS } from './elements.ts'
import type { Attributes } from './walk.ts'

export const DEFAULT_FONT_SIZE = 16
const OFF_SCREEN = 500
const FAINTEST_OPACITY = 0.05
const PIXELS_PER_UNIT = new Map(
  Object.entries({ '': 1, px: 1, pt: 4 / 3, pc: 16, rem: 16, in: 96, cm: 38, mm: 3.8, vw: 8, vh: 8 }),
)

/** NaN for anything but a length. `em` and `%` count against `relativeTo`. */
export function pixels(value: string | undefined, relativeTo: number = DEFAULT_FONT_SIZE): number {
  if (value === undefined) return Number.NaN
  const [, number, unit = ''] = /^([+-]?[\d.]+)([a-z%]*)$/.exec(value) ?? []
  const scale = unit === '%' ? relativeTo / 100 : (PIXELS_PER_UNIT.get(unit) ?? relativeTo)
  return Number(number) * scale
}

/** Whether an element is out of sight with all that it holds, whatever its descendants declare. */
export function isRemoved(name: string, attributes: Attributes, style: Declarations): boolean {
  if (NEVER_SHOWN.has(name) || attributes.has('hidden')) return true
  if (attributes.get('aria-hidden')?.trim().toLowerCase() === 'true') return true
  if (name === 'dialog' && !attributes.has('open')) return true
  if (name === 'img' && (pixels(attributes.get('width')) <= 1 || pixels(attributes.get('height')) <= 1))
    return true
  if (style.size === 0) return false
  return (
    style.get('display')?.value === 'none' ||
    amount(style.get('opacity')?.value ?? '1', 1) < FAINTEST_OPACITY ||
    /scale[xy]?\(0[,)]/.test(style.get('transform')?.value ?? '') ||
    isClipped(name, style) ||
    isOffScreen(style)
  )
}

function isClipped(name: string, style: Declarations): boolean {
  if (/^rect\((?:[01](?:px)?[\s,]*){4}\)/.test(style.get('clip')?.value ?? '')) return true
  if (/^(?:inset\((?:50|100)%\)|circle\(0)(?!\.)/.test(style.get('clip-path')?.value ?? '')) return true
  const overflow = style.get('overflow') ?? style.get('overflow-y') ?? style.get('overflow-x')
  if (!overflow || overflow.value === 'visible') return false
  const isNil = (property: string): boolean => pixels(style.get(property)?.value, OFF_SCREEN) <= 1
  if (isNil('max-height') || isNil('max-width')) return true
  // A table grows to fit its content.
  return name !== 'table' && !TABLE_PARTS.has(name) && (isNil('height') || isNil('width'))
}

function isOffScreen(style: Declarations): boolean {
  const length = (property: string): number => pixels(style.get(property)?.value)
  if (['text-indent', 'margin-left', 'margin-top'].some((side) => length(side) <= -OFF_SCREEN)) return true
  const position = style.get('position')?.value ?? 'static'
  if (position === 'static') return false
  return ['left', 'top', 'right'].some(
    (side) => length(side) <= -OFF_SCREEN || length(side) >= 10 * OFF_SCREEN,
  )
}
