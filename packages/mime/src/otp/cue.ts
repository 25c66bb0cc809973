/** What a word or phrase can signal. Each kind is a bit, so that a set of kinds is one number. */
export const Cue = {
  /** A code of any sort: "code", "PIN". */
  code: 1 << 0,
  /** Can only mean a verification code: "OTP", "one-time password". */
  otp: 1 << 1,
  /** A code only when qualified, as in "verification number": "number", "key", "token". */
  number: 1 << 2,
  /** What a code is made of, which can stand for it: "these six digits". */
  digits: 1 << 3,
  password: 1 << 4,
  /** Proving who one is: "verify", "authenticate". */
  verify: 1 << 5,
  /** Said of addresses, but of bookings too: "confirm", "activate", "complete". */
  confirm: 1 << 6,
  /** Qualifies a code or link: "security", "one-time", "magic". */
  secure: 1 << 7,
  signIn: 1 << 8,
  /** What is done to a password: "reset", "choose", "forgot". */
  reset: 1 << 9,
  /** What gets verified: "account", "email", "device". */
  account: 1 << 10,
  /** What is done with a code: "enter", "use". */
  enter: 1 << 11,
  /** "expires", "valid", "minutes". */
  expiry: 1 << 12,
  /** "Never share it with anyone". */
  secrecy: 1 << 13,
  /** "click", "link", "button". */
  click: 1 << 14,
  /** A label that leaves its meaning to the text around it: "Continue", "here". */
  proceed: 1 << 15,
  /** Answers a question, at the start of a label: "Yes". */
  agree: 1 << 16,
  /** An invitation to an account: "Accept invitation". */
  invite: 1 << 17,
  /** "This wasn't me", "If you didn't ask for this". */
  disown: 1 << 18,
  /** "You can ignore this mail". */
  ignore: 1 << 19,
  /** Reports what has already happened: "was changed", "new sign-in". */
  notice: 1 << 20,
  /** Links beside the point: "Help", "Unsubscribe", "Cancel". */
  aside: 1 << 21,
  /** "discount", "coupon", "gift". */
  offer: 1 << 22,
  /** "order", "booking", "parcel". */
  trade: 1 << 23,
  /** Has reference numbers, but is also approved with a code: "payment", "transfer". */
  payment: 1 << 24,
  /** Other things that have codes: "error", "postal", "meeting", "source". */
  other: 1 << 25,
  /** Names the number after it: "phone", "ref", "ending in". */
  label: 1 << 26,
  /** Names the number before it: "USD", "points". */
  unit: 1 << 27,
  /** A code that is not for use: "previous", "for example". */
  stale: 1 << 28,
  /** Signals nothing, and hides the shorter cue inside it: "in order", "decode". */
  neutral: 1 << 29,
  /** Offers a link in place of a code: "or", "instead". */
  alternative: 1 << 30,
} as const

/**
 * Comma-separated phrases for each kind of cue. A `*` at either end lets the word go on there. Scripts
 * without spaces, and Korean, match anywhere. Case, accents and punctuation are ignored, and the longest
 * phrase wins. All languages apply at once, so a phrase is listed in only one of them.
 */
export type Language = Partial<Record<keyof typeof Cue, string>>
