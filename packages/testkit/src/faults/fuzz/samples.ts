import fs from 'node:fs'

const CODE_MAILS = new URL('../../../../mime/src/otp/cases/', import.meta.url)

const crlf = (text: string): string => `${text.replace(/\n */g, '\r\n').replaceAll('\r\n~', '\r\n ')}\r\n`

export function codeMailBodies(kind: 'text' | 'html'): string[] {
  return ['corpus', 'full-templates', 'layouts', 'worldwide']
    .flatMap((name) =>
      fs
        .readFileSync(new URL(`${name}.jsonl`, CODE_MAILS), 'utf8')
        .trim()
        .split('\n'),
    )
    .flatMap((line) => JSON.parse(line)[kind] || [])
}

export const ADDRESSES: string[] = [
  '"Shop, Billing" <billing@shop.example>, qa+x@agents.test (the tester)',
  '=?iso-8859-1?Q?B=FCro?= <buero@xn--mnchen-3ya.example>, Team: a@shop.example, "b c"@[192.0.2.1];',
]

export const HEADERS: string = crlf(`Delivered-To: qa@agents.test
  Received: from mx.agents.test by store.agents.test with LMTP id 4F2 for <all@agents.test>; 4 Jan 2027 10:00:01 +0000
  Received: from out.shop.example (out.shop.example [192.0.2.7] (may be "forged"))
  ~by mx.agents.test (Postfix) with ESMTPS id 9C1 for <qa@agents.test>; Mon, 4 Jan 2027 10:00:00 +0000 (UTC)
  From: ${ADDRESSES[0]}
  To: ${ADDRESSES[1]}
  Subject: Re: [shop] =?utf-8?B?SWhyIENvZGU=?= =?windows-1252?Q?_f=FCr_Sie?= 407119
  Date: Mon, 4 Jan 27 10:00:00 -0500 (EST)
  Message-ID: <a1@shop.example>
  References: <a0@shop.example> <z@agents.test>
  In-Reply-To: <z@agents.test>
  Auto-Submitted: no (a comment)
  MIME-Version: 1.0`)

export const STYLED_HTML: string[] = [
  `<html><head><style>/* reset */ @import url("a.css"); @media screen and (max-width:600px){.m{display:none!important}}
  .pre,#x>td.a{font-size:0px;color:rgba(255,255,255,.0);opacity:0} a[href^="x"]:hover{color:hsl(120 50% 50%/1)}</style></head>
  <body bgcolor="#fff"><div class="pre">Unseen</div><p style="font:bold 2em/1.2 'A B';background:#FFF url(a.png);
  position:absolute;left:-9px;clip:rect(0,9px,9px,0);transform:scale(1.0);height:calc(1px + 2%)">Code: <b>407&nbsp;119</b></p>
  <!--[if mso]><v:rect href="https://shop.example/v"><![endif]--><a href="https://shop.example/verify?t=a%20b&amp;u=1">Verify</a>
  <ol start="3"><li><font color=red size=1>One</font></ol><pre> a\n b</pre><img alt="Logo" src="cid:logo" width=1></body></html>`,
  `<div>Yes.</div><div class="gmail_quote"><div class="gmail_attr">On Mon, 4 Jan 2027, Shop wrote:</div>
  <blockquote type="cite">Shall we?</blockquote></div><hr><div id="divRplyFwdMsg"><b>From:</b> Shop<br><b>Sent:</b> Monday</div>`,
]

export const REPLIES: string[] = [
  'Yes.\n\n-- \nBilling\nSent from my iPhone\n\nOn Mon, 4 Jan 2027 at 10:00, Shop <a@shop.example>\nwrote:\n> Shall we?\n>> Earlier\n',
  'Ja.\n\n-----Original Message-----\nFrom: Shop [mailto:a@shop.example]\nSent: Monday, 4 January 2027 10:00\nTo: qa\nSubject: Order\n\nText',
  'Oui.\n\nAm 04.01.2027 um 10:00 schrieb Shop <a@shop.example>:\n> a\n________________________________\n2027年1月4日 10:00 Shop <a@shop.example>:\n> b',
]

export const MAILS: string[] = [
  `Content-Type: text/plain; charset="iso-2022-jp"; format=flowed; delsp=yes
  Content-Transfer-Encoding: quoted-printable

  =1B$B3NG'=1B(B Your code is 407=
  119.=20
  > https://shop.example/verify?t=3Dabc`,
  `Content-Type: multipart/mixed; boundary="outer"

  --outer
  Content-Type: multipart/alternative; boundary=inner

  --inner
  Content-Type: text/plain; charset=utf-8
  Content-Transfer-Encoding: base64

  WW91ciBjb2RlIGlzIDQwNzExOS4=
  --inner
  Content-Type: text/html

  <meta charset="windows-1251"><p>Your code is <b>407119</b><img src="cid:logo"></p>
  --inner--
  --outer
  Content-Type: image/png; name="=?utf-8?q?l=C3=B6go?=.png"
  Content-Disposition: inline; filename*0*=utf-8'de'l%C3%B6; filename*1="go.png"
  Content-ID: <logo>
  Content-Transfer-Encoding: base64

  iVBORw0KGgo=
  --outer--`,
  `Content-Type: multipart/report; report-type=delivery-status; boundary=r

  --r

  It could not be delivered.
  --r
  Content-Type: message/delivery-status

  Reporting-MTA: dns; mx.shop.example

  Final-Recipient: rfc822; <gone@shop.example>
  Original-Recipient: rfc822;gone@shop.example
  Action: failed
  Status: 5.1.1 (unknown)
  Diagnostic-Code: smtp; 550 5.1.1 No
  ~such user
  --r
  Content-Type: message/rfc822

  Message-ID: <z@agents.test>
  Subject: Order

  Hello.
  --r--`,
].map((body) => HEADERS + crlf(body))

export const CALENDARS: string[] = [
  'FREQ=MONTHLY;INTERVAL=2;BYDAY=MO,TU,-1FR;BYSETPOS=-1,2;COUNT=30',
  'FREQ=YEARLY;BYWEEKNO=1,53;BYYEARDAY=1,-1;WKST=SU;UNTIL=20290101T000000Z',
  'FREQ=HOURLY;INTERVAL=50;BYMONTH=2;BYMONTHDAY=28;BYHOUR=9,10;BYMINUTE=0;BYSECOND=0',
].map((rule) =>
  crlf(`BEGIN:VCALENDAR
  BEGIN:VTIMEZONE
  TZID:Office
  BEGIN:STANDARD
  DTSTART:19701025T030000
  TZOFFSETFROM:+0200
  TZOFFSETTO:+0100
  RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=10
  END:STANDARD
  END:VTIMEZONE
  BEGIN:VEVENT
  UID:a
  SUMMARY:Review\\, monthly
  ATTENDEE;CN="QA":mailto:qa@agents.test
  DTSTART;TZID=Office:20270104T090000
  DURATION:PT1H30M
  RRULE:${rule}
  EXDATE;TZID=Europe/Berlin:20270329T090000
  RDATE;VALUE=PERIOD:20270601T090000Z/PT1H
  END:VEVENT
  BEGIN:VEVENT
  UID:a
  RECURRENCE-ID;RANGE=THISANDFUTURE:20270601T090000Z
  DTSTART:20270602T090000Z
  DTEND:20270602T100000Z
  END:VEVENT
  END:VCALENDAR`),
)

export const WORD_BODY: string =
  '<w:p><w:r><w:rPr><w:vanish w:val="0"/><w:sz w:val="22"/><w:color w:val="333333"/></w:rPr><w:t>Quote &amp; terms</w:t><w:tab/></w:r></w:p>' +
  '<w:tbl><w:tr><w:tc><w:tcPr><w:gridSpan w:val="2"/><w:vMerge/></w:tcPr><w:p><w:r><w:t>Seal</w:t></w:r></w:p></w:tc></w:tr></w:tbl>'

/** Rows, and after the line break, styles. */
export const SHEET: string =
  '<row r="2"><c r="B2" t="s"><v>0</v></c><c r="D2" s="1"><v>46391.5</v></c><c t="inlineStr"><is><t>a_x000D_"b"</t></is></c><c t="b"><v>1</v></c></row>\n' +
  '<numFmts><numFmt numFmtId="164" formatCode="[$-409]d\\-mmm &quot;at&quot; h:mm;0.0%"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs>'
