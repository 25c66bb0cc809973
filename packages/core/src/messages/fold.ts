/** The form in which filters compare text: the same for any case, width or Unicode composition. */
export function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase().replaceAll('ς', 'σ').replaceAll('i\u0307', 'i')
}
