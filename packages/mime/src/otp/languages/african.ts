import type { Language } from '../cue.ts'

/** Swahili, Hausa and Amharic. */
export const african: Language = {
  code: 'msimbo, nambari ya siri, namba ya siri, lambar sirri, ኮድ, ኮድዎ*, ኮድህ*, ኮድሽ*, ኮዱ, ኮዱን',
  otp: `nambari ya uthibitish*, namba ya uthibitish*, nambari ya kuthibitisha, lambar tabbatar*,
    lambar tantance*`,
  number: 'nambari, namba, lamba*, ቁጥር*',
  password: 'nenosiri, nywila, neno la siri, kalmar sirri*, kalmar wucewa, *ይለፍ ቃል*',
  verify: '*thibitish*, uhakiki, tabbatar*, tantance*, *ማረጋገ*, *ያረጋግ*, አረጋግ*',
  confirm: '*wezesha, *amilisha, kunna',
  secure: 'usalama, mara moja, tsaro, *ደህንነት',
  signIn: 'ingia, kuingia, shiga, *መግቢያ, *መግባት, ይግቡ',
  reset: 'upya, *badilisha, sake saita, canza, ዳግም, *መቀየር',
  account: 'akaunti, barua pepe, asusu*, imel*, መለያ*, *ኢሜይል*, *ኢሜል*',
  enter: 'weka, ingiza, tumia, shigar, yi amfani, ያስገቡ, ይጠቀሙ',
  expiry: 'itaisha, utaisha, minti, mintuna, ደቂቃ*',
  secrecy: 'usishiriki, usimpe, yeyote, kada ka, ለማንም',
  click: 'bofya, bonyeza, kiungo, danna, ይጫኑ, ጠቅ',
  disown: 'hukuomba, si wewe, sio wewe, ba kai ba, ካልጠየቁ',
  ignore: '*puuza, yi watsi, ችላ',
  aside: 'jiondoe, msaada, taimako',
  offer: 'punguzo, rangwame, *ቅናሽ',
  trade: 'agizo, oda, risiti, *ትዕዛዝ*',
}
