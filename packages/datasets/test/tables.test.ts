import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  encode,
  encodeTable,
  fitEncoding,
  InputError,
  readFeatures,
  readTable,
  readTarget,
  tableOf,
} from '../src/index.js'
import { folderWith } from './idx-files.js'

const read = (contents, options, name = 'some.csv') =>
  readTable(join(folderWith({ [name]: Buffer.from(contents) }), name), options)

/** Each column's name, kind and values. */
function contentsOf(table, options) {
  return readFeatures(table, options).columns.map(({ name, kind, values, codes, categories }) => [
    name.toLowerCase(),
    kind,
    values ? [...values] : Array.from(codes, (code) => categories[code]?.toLowerCase()),
  ])
}

const valuesOf = async (cells, options, separator = '\t') =>
  contentsOf(
    await read(['x', ...cells].map((cell, i) => `${cell}${separator}${i ? 'a' : 'y'}`).join('\n')),
    options,
  )[0][2]

const ROWS = [
  ['size', 'price', 'colour', 'sold', 'day'],
  ['1.5', '1200.25', 'red, dark', 'true', '2024-01-31'],
  ['', '950', 'green', 'false', '2024-02-01'],
  ['-3.125', '1234567', '', 'true', ''],
]
const CLEAN = [
  ['size', 'number', [1.5, Number.NaN, -3.125]],
  ['price', 'number', [1200.25, 950, 1234567]],
  ['colour', 'category', ['red, dark', 'green', undefined]],
  ['sold', 'boolean', ['true', 'false', 'true']],
  ['day', 'date', [19753, 19754, Number.NaN]],
]

function spell({
  separator = ',',
  end = '\n',
  change = (cell) => cell,
  quote = (cell) => cell.includes(separator.trim() || separator),
} = {}) {
  const cellOf = (cell) => (quote(cell) ? `"${cell}"` : cell)
  return ROWS.map((row) => row.map(change).map(cellOf).join(separator) + end).join('')
}

const grouped = (locale) => (cell) =>
  /^-?[\d.]+$/.test(cell) ? Number(cell).toLocaleString(locale) : cell
const dated = (pattern) => (cell) => cell.replace(/^(\d{4})-(\d\d)-(\d\d)$/, pattern)
const records = ROWS.slice(1).map((row) =>
  Object.fromEntries(
    row.map((cell, i) => [
      ROWS[0][i],
      cell === '' ? null : /^[-\d.]+$|^(true|false)$/.test(cell) && i < 4 ? JSON.parse(cell) : cell,
    ]),
  ),
)

describe('a table', () => {
  it.each([
    ['as it should be', spell()],
    ['with a byte-order mark and CRLF', `\ufeff${spell({ end: '\r\n' })}`],
    ['with CR alone, and none at the end', spell({ end: '\r' }).trimEnd()],
    ['with tabs', spell({ separator: '\t' })],
    ['with bars', spell({ separator: '|' })],
    ['with every cell quoted', spell({ quote: () => true })],
    ['with spaces before quotes', spell({ separator: ', ' })],
    ['padded', spell({ change: (cell) => `  ${cell} ` })],
    ['with a comma after each row', spell({ end: ',\n' })],
    ['with empty rows', `\n${spell({ end: '\n\n,,,,\n  \n' })}`],
    ['under a title', `Sales, by day\n\nAs of,2024,,,\n${spell()}`],
    ['over a row of totals', `${spell()}Total,1236717.25,,,\n`],
    ['in capitals', spell({ change: (cell) => cell.toUpperCase() })],
    ['with thousands separators', spell({ change: grouped('en') })],
    ['with Indian groups', spell({ change: grouped('en-IN') })],
    ['with semicolons and decimal commas', spell({ separator: ';', change: grouped('de') })],
    ['with spaces in its numbers', `sep=;\n${spell({ separator: ';', change: grouped('fr') })}`],
    ['with quoted decimal commas', spell({ change: grouped('de') })],
    ...['NA', '?', 'n/a', 'NULL'].map((word) => [
      `with ${word} for missing`,
      spell({ change: (cell) => cell || word }),
    ]),
    ...['$3/$2/$1', '$2/$3/$1', '$3.$2.$1', '$1/$2/$3 12:00 AM', '$1-$2-$3T01:00:00+01:00'].map(
      (pattern) => [`with dates as ${pattern}`, spell({ change: dated(pattern) })],
    ),
    ['gzipped', gzipSync(spell()), 'some.CSV.gz'],
    ['as JSON', JSON.stringify(records, null, 2), 'some.json'],
    ['as JSON Lines', records.map((each) => JSON.stringify(each)).join('\r\n\r\n'), 'some.jsonl'],
    [
      'as JSON Lines by another name',
      records.map((each) => JSON.stringify(each)).join('\n'),
      'some.json',
    ],
  ])('reads alike %s', async (_, contents, name) => {
    expect(contentsOf(await read(contents, {}, name))).toEqual(CLEAN)
  })

  it.each(
    [
      ['a,b\n1,2\n3,4,5\n6,7', 'line 3: has 3 cells, but the header has 2'],
      ['a,b\n1,2\n"x\ny",3\n\nTotal\n1,2', 'line 6: has 1 cell'],
      ['a,b\n1,2\n3,"4\n5,6', 'line 3: a quotation mark'],
      ['a,A\n1,2', 'line 1: two columns are called "A"'],
      ['a,b\n', 'has a header, but no rows'],
      ['\n \n', 'is empty'],
      [Buffer.from('a,b\nx,1\ncaf\xe9,2', 'latin1'), 'line 3: is not text in UTF-8'],
      [Buffer.from('\ufeffa,b\nx,1', 'utf16le'), 'line 1: is not text in UTF-8'],
      ['PK\x03\x04', 'is a zip archive'],
      [gzipSync('a,b\n1,2').subarray(0, -9), 'cut short'],
      ['a;b\n1,234;x\n5;y', 'line 2, column "a": "1,234" may have thousands or decimals'],
      [
        'a;b\n1.5;x\n2,5;y',
        'line 3, column "a": "2,5" has a decimal comma, unlike the point of line 2',
      ],
      [
        'a,b\n01/02/2024,1\n03/04/2024,2',
        'line 2, column "a": "01/02/2024" may have the day or the month first',
      ],
      [
        'a,b\n13/02/2024,1\n03/14/2024,2',
        'line 3, column "a": "03/14/2024" cannot have the day first',
      ],
      [
        'a,b\n2024-01-01,1\n2024-02-30,2\n2024-01-02,3',
        'line 3, column "a": "2024-02-30" is not a date',
      ],
      ['a,b\n1,x\n2,x\n3 kg,x', 'line 4, column "a": "3 kg" is not a number'],
      [
        `a,b\n${'unknown,x\n'.repeat(9)}0,x\n1,x`,
        'column "a": "unknown" is not a number, as 2 other',
      ],
      ['a,b\n"1,200","1,3"\n950,2', '"1,200" may have thousands or decimals'],
      ['a,b\n1,x\nInfinity,x', '"Infinity" is not a number'],
      [
        `a,b\n${'unknown,x\n'.repeat(20)}1,x\n2,x\n3,x\n4,x`,
        'line 2, column "a": "unknown" is not a number',
      ],
      ['[{"a":1},\n{"a":}]', 'line 2: ', 'some.json'],
      ['[{"a":1},\n{"a":2}', 'cut short', 'some.json'],
      ['{\n"rows": []\n}', 'must be one list', 'some.json'],
      ['{"a":1}\n[1]', 'line 2: is a list, but the first is an object', 'some.jsonl'],
      ['[[1,2],[3]]', 'item 2: has 1 values, but the first has 2', 'some.json'],
      ['{"v":[1,2]}\n{"v":[1]}', 'line 2, column "v[0]": v has 1 numbers', 'some.jsonl'],
      [gzipSync(Buffer.alloc(1 << 26, 'a')), 'longer than the limit'],
      [Array.from({ length: 100_001 }, (_, i) => `c${i}`).join(), 'limit of 100,000 columns'],
    ].map(([contents, message, name]) => [message, contents, name]),
  )('is refused with: %s', async (message, contents, name) => {
    const failure = await read(contents, {}, name)
      .then(readFeatures)
      .catch((error) => error)
    expect(failure).toBeInstanceOf(InputError)
    expect(failure.message).toContain(message)
  })

  it('is settled by options where it is in doubt', async () => {
    expect(await valuesOf(['1,234'], { decimal: 'comma' })).toEqual([1.234])
    expect(await valuesOf(['1,234'], { decimal: 'point' })).toEqual([1234])
    expect(await valuesOf(['02/01/70'], { dates: 'mdy' })).toEqual([31])
    expect(await valuesOf(['1', 'Lost', '-999'], { missing: ['lost', '-999'] })).toEqual([
      1,
      Number.NaN,
      Number.NaN,
    ])
    expect(await valuesOf(['1', '1.0', '01', 'x'], { categorical: ['X'] })).toEqual([
      '1',
      '1',
      '01',
      'x',
    ])
  })

  it('takes numbers and dates as they are dressed', async () => {
    expect(await valuesOf(['$1,200.50', '(3)', '−2e3', '+.5', '12%', '7 €', '007', '-'])).toEqual([
      1200.5,
      -3,
      -2000,
      0.5,
      0.12,
      7,
      7,
      Number.NaN,
    ])
    expect(
      await valuesOf([
        'Jan 02 1970',
        '3 January 1970',
        '04-Jan-70',
        'Monday, January 5th, 1970',
        '1970-01-01 6:00 pm',
        '1970-02',
      ]),
    ).toEqual([1, 2, 3, 4, 0.75, 31])
  })

  it('reads every number as Number does, and gives back every cell as it was', () => {
    const cells = fc.array(
      fc.oneof(
        fc.double({ noNaN: true, noDefaultInfinity: true }).map(String),
        fc.stringMatching(/^-?\d{1,17}(\.\d{1,17})?$/),
      ),
      { minLength: 1 },
    )
    const property = fc.property(cells, async (texts) => {
      const text = ['x,y', ...texts.map((cell) => `${cell},a`)].join('\n')
      for (const verbatim of [false, true]) {
        const table = await read(text, { verbatim })
        expect(contentsOf(table, { numeric: ['x'] })[0][2]).toEqual(texts.map(Number))
        if (verbatim) expect(texts.map((_, row) => table.columns[0].text(row))).toEqual(texts)
      }
    })
    return fc.assert(property, { seed: 1 })
  })

  it('keeps its lines straight through quoted cells that span its chunks', async () => {
    const table = await read(
      `n,note\r\n${Array.from({ length: 30_000 }, (_, i) => `${i},"é\r\n""${'😀'.repeat(i % 9)}"\r\n`).join('')}`,
    )
    expect([table.length, table.numberOf(29_999), table.columns[1].texts.length]).toEqual([
      30_000, 60_000, 9,
    ])
  })

  it.each([
    ['5.1,3.5,a\n4.9,,b\n4.7,3.2,a', ['1', '2', '3'], 3],
    ['1 2.5\n 3  4\n', ['1', '2'], 2],
    ['0,1,2,label\n5,6,7,a', ['0', '1', '2', 'label'], 1],
    ['0 1 2\n5 6 7', ['1', '2', '3'], 2],
    ['0,1\n0.5,6.1', ['0', '1'], 1],
    ['land,2000,2005\nA,1,2\nB,3,4', ['land', '2000', '2005'], 2],
    ['p,x,s\ne,x,s\np,b,y', ['1', '2', '3'], 3],
    ['By Ann, 3 May\nx,y\n1,2', ['x', 'y'], 1],
    ['kg\n1,25\n9,5', ['kg'], 2],
    ['said\tn\n"Hello" she said\t1', ['said', 'n'], 1],
    [',x\n0,5\n1,6', ['Unnamed: 0', 'x'], 2],
  ])('tells whether %j has a header', async (text, names, length) => {
    const table = await read(text)
    expect([table.columns.map(({ name }) => name), table.length]).toEqual([names, length])
  })

  it('takes no sign of decimal commas from a column of text', async () => {
    expect(
      contentsOf(await read('a,b\n1.125,"1,3"\n5,abc\n6,def'), { ignore: ['b'] })[0][2],
    ).toEqual([1.125, 5, 6])
  })

  it.each(['1 nan\n2 3', 'the 0.1 0.2\nof 0.3 0.4', 'name,x\nann,1\nbob,2'])(
    'knows %j for a table by any name',
    async (text) => {
      expect((await read(text, {}, 'some.txt')).isList).toBe(false)
    },
  )

  it.each(['some.json', 'some.jsonl'])(
    'keeps long integers and vectors with gaps in %s',
    async (name) => {
      const line =
        '{"id":1234567890123456789,"note":"a 1234567890123456789","v":[null,0.12345678901234567]}'
      const { columns } = await read(name.endsWith('l') ? line : `[${line}]`, {}, name)
      expect(columns.map((cells) => cells.text(0))).toEqual([
        '1234567890123456789',
        'a 1234567890123456789',
        '',
        String(0.12345678901234566),
      ])
    },
  )

  it('keeps labels as they are spelt, and NA on request', async () => {
    const table = await read('zip,version,land\n02134,3.1,NA\n00501,3.10,DE')
    const labels = ['zip', 'version', 'land'].map(
      (name) => readTarget(table, name, { task: 'classify', literal: ['na'] }).values,
    )
    expect(labels).toEqual([
      ['02134', '00501'],
      ['3.1', '3.10'],
      ['NA', 'DE'],
    ])
  })

  it('takes every line of a list as it is', async () => {
    const table = await read('null\n\n a, b \n007\nNA', {}, 'words')
    expect(
      [0, 1, 2, 3].map((row) => `${table.numberOf(row)} ${table.columns[0].text(row)}`),
    ).toEqual(['1 null', '3 a, b', '4 007', '5 NA'])
  })
})

describe('features', () => {
  const table = tableOf(
    Array.from({ length: 60 }, (_, i) => ({
      n: i + 1001,
      customernumber: 500 + ((7 * i) % 60),
      userId: 1000 - 7 * i,
      name: `person ${i}`,
      remark: `text ${i % 40}`,
      nothing: null,
      year: 1990 + i,
      grade: i % 3,
      code: ['a', 'A', 'Male', 'MALE'][i % 4],
      score: i % 10 ? i / 2 : null,
    })),
  )

  it('leave out identifiers and free text, and name them', () => {
    const { columns, omitted } = readFeatures(table, { ignore: ['SCORE'] })
    expect(omitted.map(({ name, reason }) => `${name}: ${reason}`)).toEqual([
      'n: identifier',
      'customernumber: identifier',
      'userId: identifier',
      'name: identifier',
      'remark: text',
      'nothing: empty',
      'score: ignored',
    ])
    expect(columns.at(-1).categories).toEqual(['a', 'A', 'Male'])
    expect(readFeatures(table, { numeric: ['n'] }).columns[0].name).toBe('n')
  })

  it('have a target whose task is told from its values', () => {
    expect(['grade', 'code', 'year', 'score'].map((name) => readTarget(table, name).task)).toEqual([
      'classify',
      'classify',
      'regress',
      'regress',
    ])
    expect(readTarget(table, 'score').rows).toHaveLength(54)
    expect(() => readTarget(table, 'code', { task: 'regress' })).toThrow(
      'item 1, column "code": "a" is not a number',
    )
    expect(() => readTarget(table, 'scores')).toThrow('has no column "scores". It has "n", ')
  })
})

describe('an encoding', () => {
  const features = readFeatures(
    tableOf([
      { x: 1, c: 'red', v: [5, 6] },
      { x: 3, c: 'blue', v: [7, 8] },
      { c: 'blue', v: [0, 0] },
      { x: 100, c: 'pink', v: [1, 1] },
    ]),
  )
  const rows = [0, 1, 2]

  it('learns from the training rows alone', () => {
    const spread = Math.sqrt(2 / 3)
    expect([
      ...encode(fitEncoding(features, { rows }), features.columns, [0, 2, 3]).values,
    ]).toEqual([...[-1 / spread, 0, 1, 5, 6], ...[0, 1, 0, 0, 0], ...[98 / spread, 0, 0, 1, 1]])
  })

  it('scales by range, and weighs', () => {
    const encoding = fitEncoding(features, {
      rows,
      scale: 'range',
      weights: new Map([
        ['C', 3],
        ['v', 0],
      ]),
    })
    expect([...encode(encoding, features.columns, [1]).values]).toEqual([1, 3, 0, 0, 0])
    expect(() => fitEncoding(features, { weights: new Map([['y', 1]]) })).toThrow(
      '"y" has a weight',
    )
  })

  it('remembers how its table spelt numbers and gaps', async () => {
    const own = readFeatures(await read('w;c\n1,5;a\n2,5;b\n-999;a'), {
      missing: ['-999'],
      ignore: ['c'],
    })
    const encoding = fitEncoding(own, { scale: 'none' })
    expect([...encodeTable(encoding, tableOf([{ w: '1,250' }, { w: -999 }])).values]).toEqual([
      1.25, 2,
    ])
  })

  it('finds its columns in another table by name, and fills what is missing', () => {
    const encoding = JSON.parse(JSON.stringify(fitEncoding(features, { rows, scale: 'none' })))
    const apply = (...given) => [...encodeTable(encoding, tableOf(given)).values]
    expect(apply({ V: [1, 2], other: 9, C: 'RED', X: '7' }, { v: [3, 4] })).toEqual([
      7, 0, 1, 1, 2, 2, 1, 0, 3, 4,
    ])
    expect(() => apply({ x: 1, v: [1, 2] })).toThrow('has no column "c"')
    expect(() => apply({ x: 'ten', c: 'red', v: [1, 2] })).toThrow('"ten" is not a number')
    expect(() => apply({ x: 1, c: 'red', v: [1, 2, 3] })).toThrow('its vectors are too long')
  })
})
