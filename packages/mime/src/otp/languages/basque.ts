import type { Language } from '../cue.ts'

export const basque: Language = {
  code: '*kodea*',
  password: 'pasahitz*',
  verify: 'egiazta*',
  confirm: 'berretsi, berrespen*, baiezta*, aktibatu',
  signIn: 'hasi saioa, saioa hast*',
  reset: 'berrezar*',
  account: 'kontua*, helbide*',
  enter: 'sartu, idatzi, erabili',
  expiry: 'iraungi*',
  click: 'sakatu, esteka*',
  disown: 'ez baduzu',
  offer: 'deskontu*',
  trade: 'eskaera zenbakia, erreserba*',
}
