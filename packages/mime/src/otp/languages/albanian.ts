import type { Language } from '../cue.ts'

export const albanian: Language = {
  code: 'kodin, kodit',
  password: 'fjalëkalim*',
  confirm: 'konfirm*',
  secure: 'sigurisë, njëpërdorim*',
  signIn: 'hyr, hyni, hyrje*, identifik*, kyçu*',
  reset: 'rivendos*, ndrysho*',
  account: 'llogari*',
  enter: 'vendos*, shkruaj, shkruani, përdor*, futni',
  expiry: 'skadon, vlefsh*',
  secrecy: 'mos e nda*, askënd',
  click: 'lidhje*',
  disown: 'nuk e keni kërkuar, nuk keni kërkuar, nuk ishit',
  ignore: 'injoro*, shpërfill*',
  aside: 'çregjistro*, ndihmë',
  offer: 'zbritje*, ulje*',
  trade: 'porosi*',
  other: 'gabim*, postar',
}
