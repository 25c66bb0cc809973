/** What a word or phrase can signal. Each kind is a bit, so that a set of kinds is one number. */
export const Cue = {
  /** A code of any sort: "code", "PIN". */
  code: 1 << 0,
  /** Can only mean a verification code: "OTP", "one-time password". */
  otp: 1 << 1,
  /** A code only when qualified, as in "verification number": "number", "key", "token". */
  number: 1 << 2,
  password: 1 << 3,
  /** Proving who one is: "verify", "authenticate". */
  verify: 1 << 4,
  /** Said of addresses, but of bookings too: "confirm", "activate", "complete". */
  confirm: 1 << 5,
  /** Qualifies a code or link: "security", "one-time", "magic". */
  secure: 1 << 6,
  signIn: 1 << 7,
  /** What is done to a password: "reset", "choose", "forgot". */
  reset: 1 << 8,
  /** What gets verified: "account", "email", "device". */
  account: 1 << 9,
  /** What is done with a code: "enter", "use". */
  enter: 1 << 10,
  /** "expires", "valid", "minutes". */
  expiry: 1 << 11,
  /** "Never share it with anyone". */
  secrecy: 1 << 12,
  /** "click", "link", "button". */
  click: 1 << 13,
  /** A label that leaves its meaning to the text around it: "Continue", "here". */
  proceed: 1 << 14,
  /** An invitation to an account: "Accept invitation". */
  invite: 1 << 15,
  /** "This wasn't me", "If you didn't ask for this". */
  disown: 1 << 16,
  /** "You can ignore this mail". */
  ignore: 1 << 17,
  /** Reports what has already happened: "was changed", "new sign-in". */
  notice: 1 << 18,
  /** Links beside the point: "Help", "Unsubscribe", "Cancel". */
  aside: 1 << 19,
  /** "discount", "coupon", "gift". */
  offer: 1 << 20,
  /** "order", "booking", "parcel". */
  trade: 1 << 21,
  /** Other things that have codes: "error", "postal", "meeting", "source". */
  other: 1 << 22,
  /** Names the number after it: "phone", "ref", "ending in". */
  label: 1 << 23,
  /** Names the number before it: "USD", "points". */
  unit: 1 << 24,
  /** A code that is not for use: "previous", "for example". */
  stale: 1 << 25,
  /** Signals nothing, and hides the shorter cue inside it: "in order", "decode". */
  neutral: 1 << 26,
} as const

/**
 * Comma-separated phrases for each kind of cue. A `*` at either end lets the word go on there. Scripts
 * without spaces, and Korean, match anywhere. Case, accents and punctuation are ignored, and the longest
 * phrase wins. All languages apply at once, so a phrase is listed in only one of them.
 */
export type Language = Partial<Record<keyof typeof Cue, string>>
