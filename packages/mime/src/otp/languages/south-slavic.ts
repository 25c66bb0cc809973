import type { Language } from '../cue.ts'

/** Croatian, Bosnian, Serbian, Montenegrin and Slovene, in Latin letters. */
export const southSlavic: Language = {
  code: 'koda, kodo, kôd',
  otp: 'jednokratna lozinka, jednokratnu lozinku, enkratno geslo',
  number: 'broj, številk*',
  password: 'lozink*, zapork*, geslo, gesla, šifr*',
  verify: 'provjer*, prover*, preverj*, preverit*, overitv*',
  confirm: 'potrd*, dovrš*',
  secure: 'jednokratn*, enkratn*, sigurnosn*, bezbednosn*, varnostn*',
  signIn: 'prijav*',
  reset: `ponastav*, poništ*, ponovno postav*, zaborav*, pozabl*, promijen*, promen*, postavi*, novu,
    novo`,
  account: 'račun*, nalog*, e pošt*, naslov*, registrir*',
  enter: 'unesi*, upiši*, vnesi*, vpiši*, koristi*, uporabi*',
  expiry: 'vrijedi, važi, velja*, istječe, ističe, poteče',
  secrecy: 'ne dijeli*, ne deli*, nikome, nikomur',
  click: 'poveznic*, povezav*, gumb*, dugme',
  proceed: 'nastavi, nadaljuj*, ovdje, ovde, tukaj',
  disown: 'niste, nisi, nisam',
  ignore: 'zanemar*, prezri*',
  aside: 'odjav*, privatnost*, zasebnost*, podrš*',
  offer: 'popust*, poklon*, daril*',
  trade: 'narudžb*, porudžbin*, naročil*, pošiljk*, dostav*',
  other: 'grešk*, pogrešk*, napak*, poštansk*, poštna',
  unit: 'rsd, dinara, sati',
  notice: 'promijenjena, promenjena, spremenjeno, potvrđen, potvrđena, nova prijava',
}
