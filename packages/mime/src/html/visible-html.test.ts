import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { LIMITS, MailLimitError } from '../limits.ts'
import { visibleHtml } from './visible-html.ts'
import { withoutHidden } from './without-hidden.ts'

const textOf = (html) => visibleHtml(html).text
const styled = (style) => `<div style="${style}">secret</div>`

const HIDDEN = [
  '<!-- secret -->',
  '<!--[if mso]><p>secret</p><![endif]-->',
  '<head><title>secret</title><style>/* secret */</style></head>',
  '<script>"</div>secret"</script>',
  '<template><p>secret</p></template>',
  '<svg><desc>secret</desc><path/></svg>',
  '<div hidden><b>secret</b></div>',
  '<span aria-hidden="TRUE">secret</span>',
  '<font color="#FFFFFF">secret</font>',
  '<img alt="secret" src="https://x.example/secret.png">',
  '<a href="https://x.example/secret" style="display:none">go</a>',
  '<a href="https://x.example/"><img width="1" height="1" alt="secret"></a>',
  '<table bgcolor="#123456"><tr><td style="color:rgb(18, 52, 86)">secret</td></tr></table>',
  '<div style="font-size:0"><span style="font-size:2em">secret</span></div>',
  '<div style="display:none"><p style="display:block">secret</p></div>',
  '<div hidden><table><tr><td></div>secret</td></tr></table></div>',
  '<b><div hidden></b>secret</div>',
  '<div hidden/>secret</div>',
  '<style>.a, #b { display: none }</style><p class="x a">secret</p><p id="b">secret</p>',
  '<p class="late">secret</p><style>p.late{opacity:0}</style>',
  '<style>.i{display:none!important}</style><p class="i" style="display:block">secret</p>',
  '<style>@import "a";@media print{.q{color:red}}.m{display:none}</style><p class="m">secret</p>',
  ...[
    'DISPLAY : None !important',
    'display:/**/none',
    'display:n\\6f ne',
    'display&#58;none',
    'visibility:hidden',
    'font-size:0',
    'font-size:1px',
    'font:0/0 a',
    'opacity:0.0',
    'max-height:0',
    'max-height:0px;overflow:hidden',
    'width:0;overflow:hidden',
    'position:absolute;left:-9999px',
    'position:absolute;clip:rect(0,0,0,0)',
    'text-indent:-100em',
    'transform:scale(0)',
    'color:white',
    'color:#fefefe;background:#fff',
    'color:transparent',
    'color:hsl(0,0%,100%)',
    'color:black;background:#000',
  ].map(styled),
]

describe('hidden text', () => {
  test.each(HIDDEN)('is dropped from %s', (html) => {
    const page = `<div>before</div>${html}<div>after</div>`
    expect(textOf(page)).toMatch(/^before\s+after$/)
    expect(visibleHtml(page).links).toEqual([])
    expect(withoutHidden(page)).not.toContain('secret')
  })

  test('preheader filler goes, and joiners in words and emoji stay', () => {
    expect(textOf(`Hi ${'&#847;&zwnj;&nbsp;&shy;&#8199;'.repeat(30)}می‌خواهم 👩‍💻`)).toBe('Hi می‌خواهم 👩‍💻')
  })
})

test.each([
  '<div style="font-size:0px"><div style="font-size:13px">real</div></div>',
  '<div style="font-size:0"><p style="font:bold 14px/1.2 Arial">real</p></div>',
  '<style>.col p{font-size:14px}</style><div class="col" style="font-size:0"><p>real</p></div>',
  '<div style="visibility:hidden"><p style="visibility:visible">real</p></div>',
  '<table><tr><td bgcolor="#0055ff"><a style="color:#fff">real</a></td></tr></table>',
  '<table><tr><td background="hero.png" style="color:#fff">real</td></tr></table>',
  '<div style="background:#fff url(hero.png);color:#fff">real</div>',
  '<div style="background:rebeccapurple;color:#fff">real</div>',
  '<div style="background:rgba(0,0,0,.5);color:#fff">real</div>',
  '<style>.btn td{background:#05f}</style><table class="btn"><tr><td style="color:#fff">real</td></tr></table>',
  '<style>@media screen{.hero{background:#05f}}</style><div class="hero" style="color:#fff">real</div>',
  '<div style="color:#fff"><a href="mailto:a@x.example">real</a></div>',
  '<style>@media (max-width:480px){.wide{display:none}}</style><p class="wide">real</p>',
  '<style media="print">p{display:none}</style><p>real</p>',
  '<style>.a{display:none}</style><p class="a" style="display:block">real</p>',
  '<style>.a{display:none}.a{display:block}</style><p class="a">real</p>',
  '<!--[if mso]><style>.a{display:none}</style><![endif]--><p class="a">real</p>',
  '<!--[if !mso]><!--><p style="mso-hide:all">real</p><!--<![endif]-->',
  '<![if !mso]>real<![endif]>',
  '<html><head><title>x</title><p>real',
  '<p hidden><b>x<p>real',
  '<table><tr><td><span hidden>x<td>real</table>',
  '<ul><li hidden><i>x</ul>real',
  '<div style="max-height:0"><div style="margin-top:40px">real</div></div>',
  '<body></body></html>real',
  `${'<font>'.repeat(2000)}real`,
])('keeps the real content of template %#', (html) => {
  expect(textOf(html)).toBe('real')
})

describe('layout', () => {
  test.each([
    ['<h1>Hi</h1><p>a\n  b<br>c</p><div><div>d</div></div><div>e &amp; f</div>', 'Hi\n\na b\nc\n\nd\ne & f'],
    ['<ol start="3"><li>a<ul><li>b</ul><li><p>c</ol>', '3. a\n  - b\n\n4. c'],
    ['<pre>a  b\n  c</pre>', 'a  b\n  c'],
    ['<table><tr><th>a<th>b<tr><td>1<td></td><td>2</table>x', 'a\tb\n1\t2\nx'],
    ['<table><tr><td><div>4</div><td><table><tr><td>8</table><td></table>x', '4\t8\nx'],
    ['<table><tr><td>a<br>b<td>c</table>', 'a\nb\nc'],
    ['<span>48</span><span>21</span>', '4821'],
  ])('%s', (html, text) => {
    expect(textOf(html)).toBe(text)
  })

  test('links carry their label, and say whether they are buttons', () => {
    const { text, links } = visibleHtml(`
      <table><tr><td bgcolor="#05f"><a href=" https://x.example/?a=1&amp;b=2&copy=3 "> Verify </a></td></tr></table>
      <p>Or <a href="https://x.example/h">help</a>, https://x.example/w.</p>
      <a href="https://x.example/i"><img alt="Open"></a> <a href="javascript:x()">no</a>`)
    expect(links.map(({ start, end, url, button }) => [text.slice(start, end), url, button])).toEqual([
      ['Verify', 'https://x.example/?a=1&b=2&copy=3', true],
      ['help', 'https://x.example/h', false],
      ['https://x.example/w', 'https://x.example/w', false],
      ['Open', 'https://x.example/i', false],
    ])
  })

  test.each([
    ['Hi <a href="https://x.example/"><img src="a.png" width="220" height="48"></a>', true],
    ['Hi <a href="https://x.example/"><img alt="Go" style="width:200px;height:44px"></a>', true],
    ['Hi <a href="https://x.example/"><button>Go</button></a>', true],
    ['<a href="https://x.example/"><img src="a.png" width="220" height="48"></a> Hi', false],
    ['Hi <a href="https://x.example/"><img src="logo.png" width="220" height="48"></a>', false],
    ['Hi <a href="https://x.example/"><img src="a.png" width="32" height="32"></a>', false],
    ['Hi <a href="https://x.example/"><img src="a.png" width="600" height="80"></a>', false],
  ])('%s is a button: %s', (html, button) => {
    expect(visibleHtml(html).links[0].button).toBe(button)
  })

  test('emphasis covers bold, large, monospace and spaced text', () => {
    const { text, emphasis } = visibleHtml(`a <b><b>b</b></b> <i style="font-size:30px">c</i> d
      <i style="font-family:Courier">e</i> <i style="letter-spacing:4px">f</i>`)
    expect(emphasis.map(({ start, end }) => text.slice(start, end))).toEqual(['b', 'c', 'e', 'f'])
  })
})

test('withoutHidden keeps the markup that is left, and makes no new tag', () => {
  expect(
    withoutHidden(
      '<p title="x" onclick="y()">a &amp; <a href="https://x.example/">b</a><img src="c"><br></p>',
    ),
  ).toBe('<p>a &amp; <a href="https://x.example/">b</a><br></p>')
  expect(withoutHidden('<<!-- -->script>')).toBe('&lt;script&gt;')
})

test('HTML nested past the limit is refused', () => {
  expect(() => visibleHtml('<div>'.repeat(LIMITS.htmlDepth + 1))).toThrow(MailLimitError)
})

describe('properties', { timeout: 60_000 }, () => {
  const options = { seed: 7, numRuns: 500 }
  const piece = fc.constantFrom(
    ...'p div b a li ol table tr td pre h1 span svg style body'
      .split(' ')
      .flatMap((tag) => [`<${tag}>`, `</${tag}>`]),
    ...[
      '<a href="https://x.example/">',
      '<img alt="i">',
      '<br>',
      '<!--',
      '-->',
      '<',
      '&amp;',
      '&#0;',
      '&#xe0041;',
    ],
    ...['word', ' ', '\n', '\0', '\ud83d', 'https://y.example/', '<div hidden>', '<i style="font-size:0">'],
  )
  const soup = fc.array(piece, { maxLength: 60, size: 'max' }).map((pieces) => pieces.join(''))

  test('any tag soup gives clean text, and ordered spans inside it', async () => {
    await fc.assert(
      fc.property(soup, (html) => {
        const { text, links, emphasis } = visibleHtml(html)
        expect(text.isWellFormed()).toBe(true)
        expect(text).not.toMatch(/\0|\u{e0041}|\n\n\n|\s$/u)
        for (const spans of [links, emphasis]) {
          spans.forEach(({ start, end }, index) => {
            expect(start).toBeGreaterThanOrEqual(spans[index - 1]?.start ?? 0)
            expect(end).toBeGreaterThanOrEqual(start)
            expect(end).toBeLessThanOrEqual(text.length)
          })
        }
      }),
      options,
    )
  })

  test('a document keeps exactly its visible words, in order', async () => {
    const wrappers = ['<div>|</div>', '<b>|</b>', '<table><tr><td>|</td></tr></table>', '<ul><li>|</li></ul>']
    const { node } = fc.letrec((tie) => ({
      node: fc.oneof(
        { maxDepth: 5 },
        fc.nat().map((n) => ({ html: ` w${n} `, words: [`w${n}`] })),
        fc.constantFrom(...HIDDEN).map((html) => ({ html, words: [] })),
        fc
          .tuple(fc.constantFrom(...wrappers), fc.array(tie('node'), { maxLength: 5 }))
          .map(([wrapper, children]) => ({
            html: wrapper.replace('|', () => children.map((child) => child.html).join('')),
            words: children.flatMap((child) => child.words),
          })),
      ),
    }))
    await fc.assert(
      fc.property(node, ({ html, words }) => {
        expect(textOf(html).match(/\w+/g) ?? []).toEqual(words)
        expect(textOf(withoutHidden(html)).match(/\w+/g) ?? []).toEqual(words)
      }),
      options,
    )
  })
})
