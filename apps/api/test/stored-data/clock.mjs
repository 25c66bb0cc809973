// Loaded into a server, to put its clock back to when a fixture was made: tokens and deadlines in it must not age.
const offset = Date.parse(process.env.CLOCK_STARTS_AT) - Date.now()
const realNow = Date.now
Date.now = () => realNow() + offset
globalThis.Date = new Proxy(Date, {
  construct: (target, given, kind) => Reflect.construct(target, given.length ? given : [Date.now()], kind),
})
