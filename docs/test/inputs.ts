// The files that the docs' commands name.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const penguins = JSON.parse(
  readFileSync(
    new URL('../node_modules/vega-datasets/data/penguins.json', import.meta.url),
    'utf8',
  ),
)
const csvOf = (records) => [Object.keys(records[0]), ...records.map(Object.values)].join('\n')

function npyOf(rows, columns) {
  const header =
    `{'descr': '<f4', 'fortran_order': False, 'shape': (${rows}, ${columns}), }`.padEnd(117)
  const values = Float32Array.from({ length: rows * columns }, (_, i) => Math.sin(i * i))
  return Buffer.concat([
    Buffer.from(`\x93NUMPY\x01\x00\x76\x00${header}\n`, 'latin1'),
    new Uint8Array(values.buffer),
  ])
}

export function writeInputs(folder) {
  const files = {
    'penguins.csv': csvOf(penguins),
    'new.csv': csvOf(penguins.slice(0, 3).map(({ Species, ...rest }) => rest)),
    'words.txt': 'receive\ndeceive\nrecipe\n',
    'embeddings.npy': npyOf(50, 3),
  }
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents)
}
