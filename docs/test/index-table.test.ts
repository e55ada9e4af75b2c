import { readFileSync } from 'node:fs'
import * as divergence from '@nigh/divergence'
import * as strings from '@nigh/edit-distance'
import * as image from '@nigh/image'
import * as indexes from '@nigh/indexes'
import { distance, metric } from '@nigh/metric-space'
import * as vector from '@nigh/vector'
import { expect, it } from 'vitest'

const exported = { ...vector, ...strings, ...divergence, ...image, ...indexes, metric, distance }
const gap = (a, b) => Math.abs(a - b)
const ARGUMENTS = {
  minkowski: [3],
  qGramJaccard: [2],
  mahalanobis: [{ covariance: [[1]] }],
  metric: ['gap', gap],
  distance: ['gap', gap],
}

const [[, ...structures], , ...rows] = readFileSync(
  new URL('../choosing-an-index.md', import.meta.url),
  'utf8',
)
  .split('## What works with what')[1]
  .match(/^\|.*/gm)
  .map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  )

const cases = rows.flatMap(([names, ...marks]) =>
  Array.from(names.matchAll(/`(\w+)(\()?/g), ([, name, isCalled]) => ({ name, isCalled, marks })),
)

it('every row of the table names a distance', () => {
  expect(new Set(cases.map(({ marks }) => marks)).size).toBe(rows.length)
})

it.each(cases)('the table says which indexes take $name', async ({ name, isCalled, marks }) => {
  const made = isCalled
    ? exported[name](...(ARGUMENTS[name] ?? [{ width: 8, height: 8 }]))
    : exported[name]
  const attempts = await Promise.allSettled(
    structures.map(async (title) => exported[title.replaceAll('`', '')](made)),
  )
  expect(attempts.map(({ status }) => (status === 'fulfilled' ? '✓' : ''))).toEqual(marks)
})
