// Parsed, `[{},{},…]` takes some twenty times its size in memory. The largest task result has fewer values than this.
export const MAX_JSON_VALUES = 1_000_000

const [QUOTE, BACKSLASH, COMMA, OPEN_ARRAY, OPEN_OBJECT] = Buffer.from('"\\,[{')

function closingQuote(json: Buffer, opening: number): number {
  for (
    let at = json.indexOf(QUOTE as number, opening + 1);
    at >= 0;
    at = json.indexOf(QUOTE as number, at + 1)
  ) {
    let backslashes = 0
    while (json[at - 1 - backslashes] === BACKSLASH) backslashes++
    if (backslashes % 2 === 0) return at
  }
  return json.length
}

/** Counts without parsing: outside strings, a comma or an opening bracket comes before each value. */
export function hasTooManyValues(json: Buffer): boolean {
  if (json.length <= MAX_JSON_VALUES) return false
  let values = 0
  for (let at = 0; at < json.length && values <= MAX_JSON_VALUES; at++) {
    const byte = json[at]
    if (byte === QUOTE) at = closingQuote(json, at)
    else if (byte === COMMA || byte === OPEN_ARRAY || byte === OPEN_OBJECT) values++
  }
  return values > MAX_JSON_VALUES
}
