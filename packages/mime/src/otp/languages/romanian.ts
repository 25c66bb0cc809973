import type { Language } from '../cue.ts'

export const romanian: Language = {
  code: 'cod, codul, codului',
  password: 'parol*',
  verify: 'autentific*',
  confirm: 'activeaz*, activare*, activați',
  secure: 'securitate, siguranță, unică folosință, cod unic',
  signIn: 'conectare*, conecteaz*, conectați, conecta, autentificare, logare',
  reset: 'reseta*, reseteaz*, uitat, schimb*, nouă',
  account: 'cont, contul*, adresa, adresei, înregistr*',
  enter: 'folos*',
  expiry: 'valabil*',
  secrecy: 'nimănui, nimeni, nu distribui*, nu divulg*',
  click: 'apasă, apăsați, linkul, buton*',
  proceed: 'aici',
  disown: 'nu ai solicitat, nu ați solicitat, nu ai cerut, nu ai fost tu, nu am fost eu, nu tu',
  notice: 'fost schimbată, fost modificată',
  aside: 'dezabon*, ajutor, confidențialitate, termeni',
  offer: 'reducere*, cadou',
  trade: 'comenzii, comandă, rezerv*, colet*, livrare*, urmărire, awb, plată',
  other: 'eroare, poștal, sursă',
  unit: 'lei, ron, zile',
}
