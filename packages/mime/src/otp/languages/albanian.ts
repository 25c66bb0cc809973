import type { Language } from '../cue.ts'

export const albanian: Language = {
  code: 'kodin, kodit',
  digits: 'shifra*',
  password: 'fjalëkalim*',
  confirm: 'konfirm*',
  secure: 'sigurisë, njëpërdorim*',
  signIn: 'hyr, hyni, hyrje*, kyçu*, identifikohu*, identifikim*',
  reset: 'rivendos*, ndrysho*, harru*',
  account: 'llogari*',
  enter: 'vendos*, shkruaj, shkruani, përdor*, futni',
  expiry: 'skadon, vlefsh*',
  secrecy: 'mos e nda*, askënd',
  click: 'lidhje*',
  proceed: 'vazhdo*, këtu',
  disown: 'nuk e keni kërkuar, nuk keni kërkuar, nuk ishit',
  ignore: 'injoro*, shpërfill*',
  aside: 'çregjistro*, ndihmë',
  offer: 'zbritje*, ulje*',
  trade: 'porosi*, fatur*',
  payment: 'pagesa*, pagesë*',
  other: 'gabim*, postar',
}
