import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { InputError, readNpy, readTable } from '../src/index.js'
import { folderWith, idx } from './idx-files.js'

const { files } = JSON.parse(readFileSync(new URL('fixtures/numpy.json', import.meta.url), 'utf8'))
const pathTo = (bytes, name = 'some.npy') => join(folderWith({ [name]: bytes }), name)

it.each(files)('reads what NumPy writes for $name', async ({ hex, shape, values }) => {
  const bytes = Buffer.from(hex, 'hex')
  for (const contents of [bytes, gzipSync(bytes)]) {
    const reading = readNpy(pathTo(contents))
    if (!values) await expect(reading).rejects.toThrow(/plain numbers|too large/)
    else
      expect(await reading.then((file) => [file.shape, [...file.values]])).toEqual([shape, values])
  }
})

it('makes a table of it, whatever it is called', async () => {
  const table = await readTable(pathTo(Buffer.from(files[0].hex, 'hex'), 'vectors.bin'))
  expect([table.length, table.vectors.dimensions, table.select('2')[0].text(1)]).toEqual([
    2,
    12,
    String(files[0].values[13]),
  ])
})

it.each([
  ['.npy', Buffer.from(files[0].hex, 'hex')],
  ['.idx', idx([2, 3], [1, 2, 3, 4, 5, 6])],
])(
  'reads or refuses any damaged %s file, and never reads more than it holds',
  (extension, sound) => {
    const change = fc.tuple(
      fc.nat(Math.min(sound.length, 90) - 1),
      fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from("0199(),'<>fTF "))),
    )
    const damage = fc.tuple(
      fc.array(change, { maxLength: 4 }),
      fc.option(fc.nat(sound.length)),
      fc.boolean(),
    )
    const property = fc.property(damage, async ([changes, length, isPacked]) => {
      const bytes = Buffer.from(sound.subarray(0, length ?? undefined))
      for (const [at, value] of changes) bytes[at] = value
      const outcome = await readTable(
        pathTo(isPacked ? gzipSync(bytes) : bytes, `some${extension}`),
      ).catch((error) => error)
      return outcome instanceof InputError || outcome.vectors.values.length <= bytes.length
    })
    return fc.assert(property, { seed: 1, numRuns: 1500, plugins: [fc.unbiased()] })
  },
)
