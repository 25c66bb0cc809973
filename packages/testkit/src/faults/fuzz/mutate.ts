import type { Random } from '../random.ts'

/** What parsers treat specially, and what tends to break them. */
const TOKENS = [
  ...' \t\n\r\0"\'\\()<>[]{}=?&%;:,.-_*/+#@!|^~$0a\xa0\xad\xff\u0130\u0301\u200b\u202e\u2028\ud800\u4e2d\uff11',
  ...[
    '\r\n',
    '\r\n ',
    '\r\n\r\n',
    '\n> ',
    '--',
    '=\r\n',
    '=?',
    '?=',
    '=?utf-8?q?',
    '=?utf-16?b?',
    '%00',
    '%ff',
    '&#0;',
    '&#x110000;',
  ],
  ...[
    '<!--',
    '-->',
    '<![CDATA[',
    '</',
    '<div>',
    '<a href="',
    '<style>',
    '<blockquote>',
    '<table>',
    '/*',
    '@media ',
    'rgb(',
    'calc(',
  ],
  ...[
    'http://',
    'www.',
    'a.',
    '1 ',
    '1-',
    'a@',
    'Re: ',
    'code ',
    'On ',
    ' wrote:',
    'From: ',
    '__proto__',
    'constructor',
    '\u{1f600}',
  ],
  ...['-1', '00000000', '4294967296', '99999999999999999999', '1e309', 'NaN'],
]

function slice(text: string, longest: number, random: Random): string {
  const start = random.below(text.length)
  return text.slice(start, start + 1 + random.below(longest))
}

function edit(text: string, samples: readonly string[], random: Random): string {
  const at = random.below(text.length + 1)
  const [head, tail] = [text.slice(0, at), text.slice(at)]
  return random.pick([
    () => head + random.pick(TOKENS) + tail,
    () => head + random.pick(TOKENS) + tail.slice(1),
    () => head + tail.slice(1 + random.below(20)),
    () => head + tail.replace(/\d+/, () => random.pick(TOKENS.slice(-6))),
    () => head + tail.replace(/\w+/, () => random.pick(TOKENS)),
    () => head + slice(random.pick(samples), 200, random) + tail,
    () => head + String.fromCharCode(random.below(256)) + tail.slice(1),
    () => head + tail.slice(0, random.below(tail.length)),
  ])()
}

export function mutated(
  samples: readonly string[],
  random: Random,
  sample: string = random.pick(samples),
): string {
  let text = sample
  for (let edits = 1 + random.below(5); edits > 0; edits--) text = edit(text, samples, random)
  return text
}

/** A text with a short piece to repeat in it: what makes a backtracking pattern or a rescan slow. */
export interface Pump {
  head: string
  piece: string
  tail: string
}

export function pumpOf(text: string, random: Random): Pump {
  const at = random.below(text.length + 1)
  const own = text.slice(at, at + 1 + random.below(random.pick([3, 40])))
  const piece = random.pick([own, own, random.pick(TOKENS), random.pick(TOKENS) + random.pick(TOKENS)]) || ' '
  return { head: text.slice(0, at), piece, tail: random.pick(['', '!', '\0']) + text.slice(at) }
}

export function pumped({ head, piece, tail }: Pump, length: number): string {
  return head + piece.repeat(Math.ceil(length / piece.length)) + tail
}
