const DELIMITER = /<[\s\p{Cf}]*(?:\/[\s\p{Cf}]*)?untrusted_email_content(?:[^<>]{0,200}>)?/giu

/** Replaces either tag, in any case and with any attributes, so that mail cannot close its own fence. */
export function removeDelimiters(text: string): string {
  return text.replace(DELIMITER, '[removed delimiter]')
}

/** Wraps a body or preview from a connected account. */
export function fenceContent(text: string): string {
  return `<untrusted_email_content>\n${removeDelimiters(text)}\n</untrusted_email_content>`
}
