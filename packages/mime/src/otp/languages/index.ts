import type { Language } from '../cue.ts'
import { african } from './african.ts'
import { albanian } from './albanian.ts'
import { arabic } from './arabic.ts'
import { balkanCyrillic } from './balkan-cyrillic.ts'
import { baltic } from './baltic.ts'
import { basque } from './basque.ts'
import { bengali } from './bengali.ts'
import { caucasus } from './caucasus.ts'
import { celtic } from './celtic.ts'
import { chinese } from './chinese.ts'
import { czechSlovak } from './czech-slovak.ts'
import { devanagari } from './devanagari.ts'
import { dravidian } from './dravidian.ts'
import { dutch } from './dutch.ts'
import { eastSlavic } from './east-slavic.ts'
import { english } from './english.ts'
import { filipino } from './filipino.ts'
import { finnic } from './finnic.ts'
import { french } from './french.ts'
import { german } from './german.ts'
import { greek } from './greek.ts'
import { hebrew } from './hebrew.ts'
import { hungarian } from './hungarian.ts'
import { iberian } from './iberian.ts'
import { italian } from './italian.ts'
import { japanese } from './japanese.ts'
import { korean } from './korean.ts'
import { malay } from './malay.ts'
import { maltese } from './maltese.ts'
import { moreLanguages } from './more-languages.ts'
import { nordic } from './nordic.ts'
import { persianUrdu } from './persian-urdu.ts'
import { polish } from './polish.ts'
import { punjabiGujarati } from './punjabi-gujarati.ts'
import { romanian } from './romanian.ts'
import { southSlavic } from './south-slavic.ts'
import { thai } from './thai.ts'
import { turkic } from './turkic.ts'
import { vietnamese } from './vietnamese.ts'

export const LANGUAGES: readonly Language[] = [
  african,
  albanian,
  arabic,
  balkanCyrillic,
  baltic,
  basque,
  bengali,
  caucasus,
  celtic,
  chinese,
  czechSlovak,
  devanagari,
  dravidian,
  dutch,
  eastSlavic,
  english,
  filipino,
  finnic,
  french,
  german,
  greek,
  hebrew,
  hungarian,
  iberian,
  italian,
  japanese,
  korean,
  malay,
  maltese,
  moreLanguages,
  nordic,
  persianUrdu,
  polish,
  punjabiGujarati,
  romanian,
  southSlavic,
  thai,
  turkic,
  vietnamese,
]
