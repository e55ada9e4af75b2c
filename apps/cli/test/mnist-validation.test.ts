import { cpSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { folderWith, SMALL_SET } from '../../../packages/datasets/test/idx-files.js'
import { temporaryFolder } from '../../../packages/tooling/test/workspace.js'
import { nigh } from './nigh.js'

const json = (...flags) => JSON.parse(nigh('mnist', '--json', ...flags).stdout)

describe('nigh mnist --validate', () => {
  // From an independent exact computation.
  it.each([
    ['loo', 60_000, [1577, 1506, 1559, 1650, 1733, 1829], { k: 3, errors: 283 }],
    ['10-fold', 60_000, [1770, 1664, 1724, 1799, 1895, 1981], { k: 3, errors: 283 }],
    ['holdout', 6000, [143, 138, 136, 144, 147, 148], { k: 5, errors: 307 }],
  ])(
    'reproduces the known errors of %s, and tests the k that it picks',
    (method, total, errors, chosen) => {
      const results = [1, 3, 5, 7, 9, 11].map((k, i) => ({ k, errors: errors[i], total }))
      expect(json('--validate', method)).toMatchObject({ results, chosen })
    },
  )

  it('shuffles by a seed', () => {
    const [a, b] = [0, 1].map(() => json('--validate', 'holdout', '--seed', '7').results)
    expect(a).toEqual(b)
    expect(a.map(({ errors }) => errors)).not.toEqual([143, 138, 136, 144, 147, 148])
  })

  it('refuses too few images for the folds', () => {
    const { status, stderr } = nigh(
      'mnist',
      '--data',
      folderWith(SMALL_SET),
      '--k',
      '1',
      '--validate',
      '10-fold',
    )
    expect([status, stderr]).toEqual([
      2,
      'error: ten-fold validation needs 10 training images, not 3\n',
    ])
  })
})

describe('nigh mnist --report', () => {
  it('writes one page with the scores, the baselines and every mistake', () => {
    const file = join(temporaryFolder(), 'report.html')
    const summary = json('--report', file)
    expect([summary.report, summary.results[1].errors]).toEqual([file, 283])
    const page = readFileSync(file, 'utf8')
    expect(page).toMatch(/1-NN on training<\/dt><dd>0\.00%/)
    expect(page).toMatch(/Random guesses<\/dt><dd>(89|90)\.\d\d%/)
    expect(page).toMatch(/>283<.*>1,506<.*>294</)
    expect([/ taken for /g, /<img /g].map((part) => page.match(part).length)).toEqual([
      283,
      4 * 283,
    ])
    expect(page).not.toMatch(/(src|href)="(?!data:)/)
  })

  it("keeps a folder's name as text", () => {
    const folder = join(temporaryFolder(), '<b>&')
    cpSync(folderWith(SMALL_SET), folder, { recursive: true })
    const file = join(folder, 'report.html')
    nigh('mnist', '--data', folder, '--k', '1', '--report', file)
    expect(readFileSync(file, 'utf8')).toMatch(/<h1>[^<]*&lt;b>&amp;<\/h1>/)
  })

  it('refuses a place where the page cannot go, and writes nothing', () => {
    const folder = temporaryFolder()
    mkdirSync(join(folder, 'taken.html'))
    for (const name of ['missing/report.html', 'taken.html', 'notes.txt'])
      expect(nigh('mnist', '--report', join(folder, name)).status).toBe(2)
    expect(readdirSync(folder)).toEqual(['taken.html'])
  })
})
