/** A calendar object with these components. White space at the start of a line is dropped. */
export function ics(...components: string[]): string {
  const lines = ['BEGIN:VCALENDAR', 'VERSION:2.0', 'PRODID:-//test//EN', ...components, 'END:VCALENDAR', '']
  return lines.join('\n').replace(/\n\s*/g, '\r\n')
}

export function vevent(lines: string, uid = 'a'): string {
  return `BEGIN:VEVENT\nUID:${uid}\nDTSTAMP:20260101T000000Z\n${lines}\nEND:VEVENT`
}
