import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { decode } from 'fast-png'
import { describe, expect, it } from 'vitest'
import { folderWith } from '../../../packages/datasets/test/idx-files.js'
import { nigh } from './nigh.js'

describe('nigh render', () => {
  it('writes the means of a file of examples as a PNG', () => {
    const folder = folderWith({ 'in.csv': 'x,y,color\n0,0,red\n2,0,#0000ff\n' })
    const [examples, out] = ['in.csv', 'out.png'].map((name) => join(folder, name))
    const flags = ['--size', '3x1', '--weights', 'inverse', '--no-markers']
    const { status, stdout, stderr } = nigh(
      'render',
      '--examples',
      examples,
      ...flags,
      '--out',
      out,
    )
    expect([status, stdout, stderr]).toEqual([0, `${out}\n`, ''])
    expect(decode(readFileSync(out)).data.join()).toBe('255,0,0,255,128,0,128,255,0,0,255,255')
  })

  it('writes a gallery whose page shows every figure', () => {
    const folder = join(folderWith({}), 'new')
    expect(nigh('render', '--gallery', folder, '--size', '40x40').status).toBe(0)
    const shown = [
      ...readFileSync(join(folder, 'index.html'), 'utf8').matchAll(/src="(.*?)"/g),
    ].map(([, name]) => name)
    expect([...shown, 'index.html', 'colors.csv', 'manhattan.csv'].sort()).toEqual(
      readdirSync(folder).sort(),
    )
    expect(shown.length).toBe(21)
  })

  it.each([
    [['--examples', 'FOLDER/empty.csv'], /empty.csv: is empty/],
    [['--examples', 'FOLDER/bad.csv'], /bad.csv, row 2: x is "one"/],
    [['--examples', 'FOLDER/none.csv'], /no such file/],
    [['--size', '9000x10', '--k', '0'], /--size takes .* 8192.*\nerror: --k takes/],
    [['--k', 'all', '--iterate', '100000'], /past the limit/],
    [['--gallery', 'FOLDER/gallery'], /cannot be used with/],
  ])('refuses %j, and leaves the old picture alone', (flags, cause) => {
    const folder = folderWith({
      'empty.csv': Buffer.alloc(0),
      'bad.csv': 'x,y,color\none,2,red',
      'out.png': 'old',
    })
    const { status, stderr } = nigh(
      'render',
      '--out',
      join(folder, 'out.png'),
      ...flags.map((flag) => flag.replace('FOLDER', folder)),
    )
    expect([status, stderr]).toEqual([2, expect.stringMatching(cause)])
    expect([readdirSync(folder).length, readFileSync(join(folder, 'out.png'), 'utf8')]).toEqual([
      3,
      'old',
    ])
  })
})
