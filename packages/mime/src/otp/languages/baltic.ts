import type { Language } from '../cue.ts'

/** Lithuanian and Latvian. */
export const baltic: Language = {
  code: 'kodas, kodą, kods',
  otp: 'vienkartinis slaptažodis, vienreizējā parole, vienreizēja parole',
  number: 'numeris, numurs',
  password: 'slaptažod*',
  verify: 'patikrin*, tapatyb*, pārbaud*, autentifik*',
  confirm: 'patvirtin*, apstiprin*, aktyv*, suaktyv*',
  secure: 'vienkartin*, vienreiz*, saugos, saugumo, drošības',
  signIn: 'prisijung*, pieteik*, pieslēg*, pierakstī*, ienākt',
  reset: `atkur*, atstat*, iš naujo, pakeis*, keisti, naują, atiestat*, atjauno*, mainīt, nomainīt,
    jaunu`,
  account: 'paskyr*, pašt*, kontu, konts, e past*, reģistrāc*',
  enter: 'įvesk*, naudok*, ievadi*, izmanto*',
  expiry: 'galio*, derīg*, minūt*, minuč*',
  secrecy: 'niekam, neatskleisk*, nesidalyk*, nevienam, neizpaud*',
  click: `spustel*, paspausk*, spausk*, nuorod*, mygtuk*, noklikšķin*, spiedi*, saite, saiti, saites,
    pogas`,
  disown: 'neprašė*, ne jūs, ne aš, nepieprasīj*, neesat, nebijāt',
  aside: 'atsisak*, pagalb*, atteikties, atrakstī*, palīdzīb*',
  offer: 'nuolaid*, dovan*, atlaid*, atlaiž*, dāvan*',
  trade: 'užsakym*, sąskait*, siunt*, pasūtījum*, rēķin*, sūtījum*',
  other: 'klaid*, kļūd*, pašto kodas, pasta indekss',
  notice: 'pakeistas, patvirtintas, nomainīta, apstiprināts',
}
