const CR = 0x0d

/**
 * Senders that end lines with LF alone, as Python's smtplib may, double a leading dot there too. smtp-server
 * undoes that only after CRLF. This works in place, on a mail whose end is already settled.
 */
export function unstuffAfterBareLineFeeds(mail: Buffer): Buffer {
  let kept = 0
  let from = 0
  for (let at = mail.indexOf('\n..'); at !== -1; at = mail.indexOf('\n..', at + 3)) {
    if (mail[at - 1] === CR) continue
    kept += mail.copy(mail, kept, from, at + 1)
    from = at + 2
  }
  return from === 0 ? mail : mail.subarray(0, kept + mail.copy(mail, kept, from))
}
