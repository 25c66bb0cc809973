import type { Language } from '../cue.ts'

/** Irish and Welsh. */
export const celtic: Language = {
  code: 'cód, chód, gcód, côd, paschód',
  number: 'uimhir, rhif',
  digits: 'digit seo, dhigit, digid',
  password: `pasfhocal, phasfhocal, pasfhocail, phasfhocail, focal faire, fhocal faire, cyfrinair,
    gyfrinair`,
  verify: 'fíor*, fhíor*, dilysu, ddilysu, gwirio, wirio',
  confirm: 'deimhni*, dheimhni*, dearbh*, dhearbh*, gníomhacht*, ghníomhacht*, cadarnh*, gadarnh*',
  secure: 'slándála, aonuaire, diogelwch, untro',
  signIn: 'logáil isteach, sínigh isteach, síniú isteach, mewngofnod*, fewngofnod*',
  reset: 'athshocr*, ailosod*, dearmad, nua, newydd',
  account: 'cuntas*, chuntas*, ríomhphost*, ríomhphoist, seoladh, sheoladh, cyfrif, e bost',
  enter: 'cuir isteach, iontráil, úsáid, rhowch, defnyddiwch',
  expiry: 'nóiméad, in éag, bailí, munud',
  click: 'cliceáil, nasc, cliciwch, dolen, ddolen',
  proceed: 'lean ar aghaidh, anseo, parhau, yma',
  disown: 'murar, mura ndearna, os na wnaethoch',
  ignore: 'neamhaird, anwybydd*',
  aside: 'díliostáil, cabhair, dad danysgrifio',
  offer: 'lascaine, gostyngiad',
  trade: 'ordú, ordaithe, áirithint*, archeb*, admháil',
  payment: 'íocaíocht*, taliad',
}
