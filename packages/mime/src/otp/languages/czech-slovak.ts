import type { Language } from '../cue.ts'

/** Czech and Slovak. */
export const czechSlovak: Language = {
  code: 'kódom',
  otp: 'jednorázové heslo, jednorazové heslo',
  number: 'číslo',
  password: 'heslo, hesla, heslem',
  verify: 'ověř*, overova*, overeni*, overiť, overte, autentiz*',
  confirm: 'potvr*, aktiv*, dokonč*',
  secure: 'jednoráz*, bezpečnostn*, dočasn*',
  signIn: 'přihl*, prihl*',
  reset: 'obnov*, zapomenut*, zabudnut*, změn*, nastavit, nastavte, nové*',
  account: 'účet, účtu, e mailu, e mailov*, registrac*',
  enter: 'zadej*, zadaj*, použij*, použi*, opište, vložte',
  expiry: 'platn*, platí, vyprší',
  secrecy: 'nesdílej*, nesděluj*, nezdieľaj*',
  click: 'klikn*, odkaz*, tlačítk*, tlačidl*',
  proceed: 'pokračova*, zde',
  disown: `nežádal*, nepožádal*, nežiadal*, nepožiadal*, nebyl*, neboli ste, ste to neboli, nebol som,
    nevyžádal*`,
  notice: 'bylo změněno, bolo zmenené, nové přihlášení, nové prihlásenie',
  aside: 'odhlás*, nápověd*, podpor*, soukromí, podmínky, zrušit',
  offer: 'slev*, zľav*, dárkov*, darčekov*, poukaz*',
  trade: 'objednáv*, zásilk*, zásielk*, vyzvednutí, doručen*, platb*',
  other: 'chyb*, psč, zdrojov*, schůzk*',
  label: 'symbol, zákazn*',
  unit: 'kč, czk, hodin*',
}
