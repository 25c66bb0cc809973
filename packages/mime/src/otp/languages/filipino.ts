import type { Language } from '../cue.ts'

export const filipino: Language = {
  code: 'kodigo',
  verify: '*beripika*, patunayan, pagpapatunay',
  confirm: 'kumpirm*, *kumpirma*',
  signIn: 'makapasok',
  reset: 'palitan, nakalimutan, bagong',
  enter: 'ilagay, gamitin, ipasok',
  expiry: 'mag e expire, may bisa',
  secrecy: 'huwag ibahagi, huwag ibigay, kaninuman, kahit kanino',
  click: 'pindutin',
  proceed: 'magpatuloy, dito',
  disown: 'hindi ikaw, hindi ako, hindi mo hiniling, hindi ka humiling, hindi mo ito',
  ignore: 'balewalain, huwag pansinin',
  aside: 'tulong',
  offer: 'diskwento, diskuwento',
}
