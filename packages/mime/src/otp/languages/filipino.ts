import type { Language } from '../cue.ts'

export const filipino: Language = {
  code: 'kodigo',
  number: 'numero*',
  digits: 'na digit, mga numerong',
  verify: '*beripika*, patunayan, pagpapatunay, ako ito, ikaw nga, ikaw ito',
  confirm: 'kumpirm*, *kumpirma*',
  signIn: 'makapasok',
  reset: 'palitan, nakalimutan, bagong',
  enter: 'ilagay, gamitin, ipasok, i type, ilalagay',
  expiry: 'mag e expire, may bisa',
  secrecy: 'huwag ibahagi, huwag ibigay, kaninuman, kahit kanino',
  click: 'pindutin',
  proceed: 'magpatuloy, dito',
  agree: 'oo',
  disown: 'hindi ikaw, hindi ako, hindi mo hiniling, hindi ka humiling, hindi mo ito',
  ignore: 'balewalain, huwag pansinin',
  aside: 'tulong',
  offer: 'diskwento, diskuwento',
  trade: 'resibo, padala',
  payment: 'bayad*',
}
