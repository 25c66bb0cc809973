interface Bodies {
  text?: string
  html?: string
}

/** Below the `-- ` line, by which mail programs know a signature (RFC 3676 §4.3). */
export function withSignature({ text, html }: Bodies, signature: string | undefined): Bodies {
  if (!signature) return { text, html }
  const block = `-- \n${signature}`
  const markup = `<p>${block.replace(/[&<>]/g, (char) => `&#${char.charCodeAt(0)};`).replace(/\r?\n/g, '<br>')}</p>`
  return {
    text: text && `${text.trimEnd()}\n\n${block}`,
    html: html ? html.replace(/<\/body>|$/i, (end) => markup + end) : undefined,
  }
}
