import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, linkSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { loadModel, saveModel } from '@nigh/estimators'
import { load, save } from '@nigh/indexes'
import { euclidean } from '@nigh/vector'
import { describe, expect, it } from 'vitest'
import { folderWith, idx } from '../../../packages/datasets/test/idx-files.js'
import { hasBrowser, usePage } from '../../../packages/tooling/test/browser.js'
import { main, nigh } from './nigh.js'

const vega = (name) =>
  fileURLToPath(new URL(`../node_modules/vega-datasets/data/${name}.json`, import.meta.url))
const { table, cases } = JSON.parse(
  readFileSync(new URL('fixtures/scikit-learn.json', import.meta.url), 'utf8'),
)

/** Writes some files, and gives a way to name any in their folder. */
function files(contents = {}) {
  const folder = folderWith(
    Object.fromEntries(Object.entries(contents).map(([name, text]) => [name, Buffer.from(text)])),
  )
  return (name = '') => join(folder, name)
}

function json(...args) {
  const { status, stdout, stderr } = nigh(...args, '--json')
  expect(status, stderr).toBe(0)
  return JSON.parse(stdout)
}

const FRUIT = `id,weight,colour,fruit\n${Array.from({ length: 24 }, (_, i) => (i % 2 ? `${i},${150 + i},red,apple` : `${i},${110 + i},yellow,=banana()`)).join('\n')}\n`

describe('nigh evaluate', () => {
  it.each(cases)('equals scikit-learn with $flags', ({ flags, scores }) => {
    const { results } = json(
      'evaluate',
      files({ 't.csv': table })('t.csv'),
      '--k',
      '1,4,7',
      ...flags,
    )
    for (const [i, { errors, rmse }] of results.entries())
      expect(errors ?? rmse).toBeCloseTo(scores[i], 9)
  })

  it.each([
    ['penguins', 'species', { task: 'classify', rows: 344 }, 0.05, []],
    [
      'cars',
      'Miles_per_Gallon',
      { task: 'regress', rows: 398, rowsWithoutTarget: 8 },
      0.45,
      ['Name'],
    ],
    ['movies', 'IMDB Rating', { task: 'regress', rows: 2988 }, 0.8, ['Title']],
  ])(
    'beats the baseline on %s with no option but the target',
    (name, target, expected, share, left) => {
      const summary = json('evaluate', vega(name), '--target', target)
      const { chosen, baseline, columns } = summary
      expect(summary).toMatchObject({ ...expected, validate: '10-fold', seed: 0 })
      expect(chosen.errors ?? chosen.rmse).toBeLessThan(share * (baseline.errors ?? baseline.rmse))
      expect(columns.filter(({ kind }) => kind === 'left out').map(({ name }) => name)).toEqual(
        left,
      )
    },
  )

  it('says how it read each column, and keeps cells as text in its report', () => {
    const at = files({ 't.csv': FRUIT.replaceAll('apple', '<img src=x>\x1b[2J') })
    const { stdout } = nigh('evaluate', at('t.csv'), '--target', 'Fruit', '--report', at('r.html'))
    expect(stdout).toMatch(/id +│ left out .*identifier/)
    expect(stdout).toMatch(/colour +│ category/)
    expect(stdout).not.toContain('\x1b')
    expect(readFileSync(at('r.html'), 'utf8')).toContain('&lt;img src=x>')
    expect(readFileSync(at('r.html'), 'utf8')).not.toContain('<img')
  })

  it('selects the column that matters, and is not flattered by selecting among noise', () => {
    const noise = (i, column) => Math.sin(i * i * (column + 1.7)).toFixed(4)
    const rows = Array.from({ length: 120 }, (_, i) => [
      ...Array.from({ length: 8 }, (_, column) => noise(i, column)),
      noise(i, 0) > 0,
      noise(i, 99) > 0,
    ])
    const path = files({ 't.csv': ['a,b,c,d,e,f,g,h,sign,coin', ...rows].join('\n') })('t.csv')
    const useful = json('evaluate', path, '--target', 'sign', '--select', '--k', '3')
    expect(useful.columns.filter(({ kind }) => kind === 'number')[0].name).toBe('a')
    expect(useful.chosen.errors).toBeLessThan(
      json('evaluate', path, '--target', 'sign', '--k', '3').chosen.errors / 2,
    )
    expect(
      json('evaluate', path, '--target', 'coin', '--select', '--k', '3').chosen.errors,
    ).toBeGreaterThan(45)
  })

  it('takes a distance of your own', () => {
    const at = files({
      't.csv': table,
      'gap.mjs': 'export default (a, b) => a.reduce((sum, x, i) => sum + Math.abs(x - b[i]), 0)',
      'bad.mjs': 'export default () => -1',
    })
    const [own, builtIn] = [at('gap.mjs'), 'manhattan'].map(
      (metric) => json('evaluate', at('t.csv'), '--target', 'label', '--metric', metric).results,
    )
    expect(own).toEqual(builtIn)
    expect(
      nigh('evaluate', at('t.csv'), '--target', 'label', '--metric', at('bad.mjs')),
    ).toMatchObject({ status: 2, stderr: expect.stringContaining('bad.mjs: The distance') })
  })

  it.each([
    [['--target', 'fruits'], 'has no column "fruits"'],
    [['--target', 'fruit', '--k', '0', '--scale', 'big'], /--k takes.*\n.*--scale takes/],
    [['--target', 'fruit', '--validate', '99-fold'], '24 rows are too few for 99 folds'],
    [['--target', 'fruit', '--seed', '1', '--no-shuffle'], 'cannot go with'],
    [['--target', 'fruit', '--task', 'regress'], 'line 2, column "fruit"'],
    [['--target', 'fruit', '--ignore', 'weight,colour,id'], 'no column is left'],
    [['--target', 'fruit', '--metric', 'haversine'], 'line 2: haversine cannot measure it'],
    [['--target', 'fruit', '--metric', 'cosine', '--select'], '--select needs an lp distance'],
  ])('exits with 2 for %j', (flags, message) => {
    const { status, stdout, stderr } = nigh(
      'evaluate',
      files({ 't.csv': FRUIT })('t.csv'),
      ...flags,
    )
    expect([status, stdout]).toEqual([2, ''])
    expect(stderr).toMatch(message)
  })
})

describe('nigh train and nigh predict', () => {
  function trained(contents = {}) {
    const at = files({ 't.csv': FRUIT, ...contents })
    json('train', at('t.csv'), '--target', 'fruit', '--k', '3', '--out', at('model'))
    return at
  }

  it('write the rows back as they came, whatever the order and case of the columns', () => {
    const at = trained({
      'new.csv': 'COLOUR;note;Weight\nyellow;@home;112,50\npurple;"a;b";170\n;-3;\n',
    })
    const { stdout, stderr } = nigh('predict', at('model'), at('new.csv'))
    expect(stdout).toMatch(
      /^COLOUR;note;Weight;prediction;confidence\nyellow;"'@home";112,50;"'=banana\(\)";1\npurple;"a;b";170;apple;1\n;-3;;"'=banana\(\)";1\n$/,
    )
    expect(stderr).toContain('"purple" that was unseen')
    const [first] = json('predict', at('model'), at('new.csv'), '--neighbors')
    expect(first).toMatchObject({ note: '@home', prediction: '=banana()', confidence: 1 })
    expect(first.neighbors.map(({ line }) => line)).toEqual([4, 6, 2])
  })

  it('predict numbers, and strings by their spelling', () => {
    const at = files({
      'w.csv': 'word,kind\ncat,pet\ncats,pet\ncar,thing\ncart,thing\n',
      'new.txt': 'cast\ncard\n',
    })
    json(
      'train',
      at('w.csv'),
      '--target',
      'kind',
      '--metric',
      'levenshtein',
      '--k',
      '1',
      '--out',
      at('words'),
    )
    expect(json('predict', at('words'), at('new.txt')).map(({ prediction }) => prediction)).toEqual(
      ['pet', 'thing'],
    )
    json('train', vega('cars'), '--target', 'horsepower', '--k', '1', '--out', at('cars'))
    expect(json('predict', at('cars'), vega('cars'))[0]).toMatchObject({
      Horsepower: 130,
      prediction: 130,
      spread: 0,
    })
  })

  it('give JSON records back as they were', () => {
    const record = { weight: 160, colour: 'red', ripe: true, code: '123', tags: [{ a: 1 }] }
    const at = trained({ 'new.json': JSON.stringify([record]) })
    nigh('predict', at('model'), at('new.json'), '--out', at('out.jsonl'))
    expect(JSON.parse(readFileSync(at('out.jsonl'), 'utf8'))).toEqual({
      ...record,
      prediction: 'apple',
      confidence: 1,
    })
  })

  it('never write over an input, nor leave half a file', () => {
    const at = trained({ 'bad.csv': 'weight,colour\n1,red\nheavy,red\n' })
    linkSync(at('t.csv'), at('link.csv'))
    for (const args of [
      ['train', at('t.csv'), '--target', 'fruit', '--out', at('link.csv')],
      ['predict', at('model'), at('t.csv'), '--out', at('t.csv')],
      ['predict', at('model'), at('t.csv'), '--out', at('model')],
    ])
      expect(nigh(...args)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('never written over'),
      })
    expect(nigh('predict', at('model'), at('bad.csv'), '--out', at('out.csv')).stderr).toContain(
      'line 3, column "weight"',
    )
    expect([readFileSync(at('t.csv'), 'utf8'), readdirSync(at()).sort()]).toEqual([
      FRUIT,
      ['bad.csv', 'link.csv', 'model', 't.csv'],
    ])
  })

  it('refuse a damaged model, and import nothing that one names', () => {
    const at = trained()
    writeFileSync(
      at('evil.mjs'),
      `(await import('node:fs')).writeFileSync(${JSON.stringify(at('ran'))}, ''); export default () => 0`,
    )
    const bytes = readFileSync(at('model'))
    const { model, about } = loadModel(bytes, (saved) => load(saved, euclidean))
    const forged = [
      { metric: at('evil.mjs') },
      { metric: at('evil.mjs'), hasOwnMetric: true },
      { encoding: { ...about.encoding, columns: about.encoding.columns.slice(1) } },
      { encoding: 1 },
      { numbers: [] },
    ]
    for (const bad of [
      bytes.subarray(0, -1),
      Buffer.from(FRUIT),
      saveModel(model, save),
      ...forged.map((change) => saveModel(model, save, { ...about, ...change })),
    ]) {
      writeFileSync(at('bad'), bad)
      expect(nigh('predict', at('bad'), at('t.csv'))).toMatchObject({
        status: 2,
        stdout: '',
        stderr: expect.stringMatching(/^error: .*bad: .*\n$/),
      })
    }
    expect(existsSync(at('ran'))).toBe(false)
  })

  describe.runIf(hasBrowser)('in Chromium', () => {
    const open = usePage(new URL('page', import.meta.url))

    it('give a model that predicts alike', async () => {
      const at = files()
      json('train', vega('penguins'), '--target', 'sex', '--out', at('model'))
      const given = [
        [...readFileSync(at('model'))],
        JSON.parse(readFileSync(vega('penguins'), 'utf8')),
      ]
      const found = await (await open({})).evaluate(
        ([bytes, records]) => predict(bytes, records),
        given,
      )
      expect(found).toEqual(
        json('predict', at('model'), vega('penguins')).map(({ prediction }) => prediction),
      )
    })
  })
})

describe('nigh search', () => {
  const FILES = {
    'words.txt': 'card\ndog\n\nart\nchart\ncarpet\nni\u00f1o\n=sum\n',
    'typos.txt': 'dgo\nnin\u0303o\n',
    'points.idx': idx([3, 2], [0, 0, 3, 4, 6, 8]),
    'points.csv': '0,0\n3,4\n6,8\n',
    'points.json': '[[0,0],[3,4],[6,8]]',
    'docs.jsonl': ['{"id":"a","v":[0,0]}', '{"id":"b","v":[3,4]}', '{"id":"c","v":[6,8]}'].join(
      '\n',
    ),
    't.csv': FRUIT,
  }
  const at = (name) => files({ [name]: FILES[name] })(name)
  const found = (...args) =>
    json('search', ...args).results.map(({ neighbors }) =>
      neighbors.map(({ id, distance }) => [id, distance]),
    )

  it('finds strings, composed or not', () => {
    expect(nigh('search', at('words.txt'), '--query', 'cart', '--radius', '1').stdout).toBe(
      'distance,line,text\n1,1,card\n1,4,art\n1,5,chart\n',
    )
    expect(found(at('words.txt'), '--queries', at('typos.txt'), '--k', '1')).toEqual([
      [[1, 2]],
      [[5, 0]],
    ])
    expect(nigh('search', at('words.txt'), '--query', 'sum', '--k', '1').stdout).toContain(
      `"'=sum"`,
    )
  })

  it.each(['points.idx', 'points.csv', 'points.json', 'docs.jsonl'])(
    'finds the vectors in %s, unscaled',
    (name) => {
      for (const query of ['3,4', '[3, 4]'])
        expect(found(at(name), '--query', query, '--k', '2')).toEqual([
          [
            [1, 0],
            [0, 5],
          ],
        ])
      expect(found(at(name), '--queries', at('points.idx'), '--radius', '0')).toEqual([
        [[0, 0]],
        [[1, 0]],
        [[2, 0]],
      ])
      expect(
        json('search', at(name), '--pairs', '--radius', '5').pairs.map(({ a, b }) => [a.id, b.id]),
      ).toEqual([
        [0, 1],
        [1, 2],
      ])
      expect(nigh('search', at(name), '--query', '1,2,3,4').status).toBe(2)
    },
  )

  it('takes latitude and longitude in either order', () => {
    const path = files({ 'p.csv': 'lon,lat\n-74,40.7\n2.35,48.85' })('p.csv')
    expect(found(path, '--query', 'lat=51,lon=0', '--metric', 'haversine')[0][1][1]).toBeCloseTo(
      5597,
      -1,
    )
  })

  it('finds rows by the columns that a query has', () => {
    for (const query of ['Weight=153,colour=red', '{"weight": 153}'])
      expect(
        json('search', at('t.csv'), '--query', query, '--k', '1').results[0].neighbors,
      ).toEqual([
        {
          id: 3,
          line: 5,
          distance: 0,
          item: { id: 3, weight: 153, colour: 'red', fruit: 'apple' },
        },
      ])
    expect(nigh('search', at('t.csv'), '--query', 'wait=1').stderr).toContain(
      'has no column "wait"',
    )
    expect(nigh('search', at('t.csv')).stderr).toContain('one of --query, --queries and --pairs')
  })

  it('is quiet when its reader has gone, and stops at once when interrupted', async () => {
    const path = files({
      'many.txt': Array.from({ length: 200_000 }, (_, i) => (i * 7919).toString(36).repeat(3)).join(
        '\n',
      ),
    })('many.txt')
    const cut = spawn(process.execPath, [main, 'search', path, '--query', 'abc', '--k', '100000'])
    const errors = cut.stderr.toArray()
    await once(cut.stdout, 'data')
    cut.stdout.destroy()
    expect([(await once(cut, 'exit'))[0], String(await errors)]).toEqual([
      0,
      expect.stringMatching(/^[^\n]*strings[^\n]*\n$/),
    ])
    const long = spawn(process.execPath, [main, 'search', path, '--pairs'])
    await once(long.stderr, 'data')
    long.kill('SIGINT')
    expect(await once(long, 'exit')).toEqual([null, 'SIGINT'])
  })
})
