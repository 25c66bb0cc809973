import type { Language } from '../cue.ts'

export const maltese: Language = {
  code: 'kodiċi',
  number: 'numru',
  digits: 'ċifri',
  verify: 'ivverifika*, tivverifika*',
  confirm: 'ikkonferma*, tikkonferma*, konferma',
  secure: 'sigurtà, darba',
  signIn: 'idħol, tidħol, illoggja',
  reset: 'irrisettja*, tirrisettja*, ibdel, tibdel, ġdida',
  account: 'kont, indirizz',
  enter: 'daħħal, uża',
  expiry: 'jiskadi, tiskadi',
  click: 'ikklikkja, agħfas, ħolqa',
  proceed: 'kompli, hawn',
  disown: 'ma tlabtx, ma kontx',
  ignore: 'injora',
  offer: 'skont',
  trade: 'ordni, irċevuta, prenotazzjoni',
  payment: 'ħlas',
}
