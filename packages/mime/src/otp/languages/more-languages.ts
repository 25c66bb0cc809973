import type { Language } from '../cue.ts'

/** The essential words of Khmer, Lao, Burmese, Sinhala, Odia, Zulu, Yoruba and Somali. */
export const moreLanguages: Language = {
  code: '*កូដ*, *ລະຫັດ*, *ကုဒ်*, කේත*, କୋଡ*, *khodi, kóòdù, koodh*',
  verify: '*ផ្ទៀងផ្ទាត់*, *ຢືນຢັນ*, *အတည်ပြု*, ଯାଞ୍ଚ, *qinisekis*, ìjẹ́rìí*, xaqiiji*, තහවුරු',
}
