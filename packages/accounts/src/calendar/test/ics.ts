/** A calendar object with these components. White space at the start of a line is dropped. */
export function ics(...components: string[]): string {
  const lines = ['BEGIN:VCALENDAR', 'VERSION:2.0', 'PRODID:-//test//EN', ...components, 'END:VCALENDAR', '']
  return lines.join('\n').replace(/\n\s*/g, '\r\n')
}

export function vevent(lines: string, uid = 'a'): string {
  return `BEGIN:VEVENT\nUID:${uid}\nDTSTAMP:20260101T000000Z\n${lines}\nEND:VEVENT`
}

/** Berlin's rules under any name, as Outlook writes them. */
export function centralEuropeanZone(tzid: string): string {
  const block = (name: string, from: number, to: number, month: number): string =>
    `BEGIN:${name}\nDTSTART:16010101T0${from + 1}0000\nTZOFFSETFROM:+0${from}00\nTZOFFSETTO:+0${to}00
    RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=${month}\nEND:${name}`
  return `BEGIN:VTIMEZONE\nTZID:${tzid}\n${block('STANDARD', 2, 1, 10)}\n${block('DAYLIGHT', 1, 2, 3)}\nEND:VTIMEZONE`
}
