// Seeded point clouds that are hard on a screen, and the slow, obvious search to compare with.
import { randomLcg, randomNormal } from 'd3-random'
import * as fc from 'fast-check'
import { byDistanceThenId } from '../../tooling/test/searches.js'

/** Each turns a point of a low-rank cloud into a point of that kind. */
const TWISTS = {
  plain: (point) => point,
  noise: (point, { normal }) => point.map(normal),
  duplicates: (point, { random, earlier }) =>
    earlier.length > 0 && random() < 0.8
      ? earlier[Math.floor(random() ** 4 * earlier.length)]
      : point,
  lattice: (point) => point.map(Math.round),
  offset: (point, { single }) => point.map((x) => x + (single ? 1e5 : 1e13)),
  tiny: (point, { single }) => point.map((x) => x * (single ? 1e-42 : 1e-120)),
  underflowing: (point, { single }) => point.map((x) => x * (single ? 1e-30 : 1e-200)),
  overflowing: (point, { single }) => point.map((x) => x * (single ? 1e35 : 1e200)),
  mixedColumns: (point) => point.map((x, i) => x * 10 ** ((i % 5) * 3 - 6)),
  mixedRows: (point, { random }) => scaled(point, 10 ** Math.floor(random() * 12 - 9)),
  outliers: (point, { random, single }) =>
    random() < 0.03 ? scaled(point, 10 ** (random() ** 3 * (single ? 35 : 300))) : point,
  twoIslands: (point, { random }) => (random() < 0.4 ? point.map((x) => x + 3e4) : point),
  sparse: (point) => point.map((x) => (x > 1.5 ? x : 0)),
}

const FORMS = {
  bytes: (point) => Uint8Array.from(point, (x) => Math.min(255, Math.max(0, 128 + 40 * x))),
  float32: (point) => Float32Array.from(point),
  float64: (point) => Float64Array.from(point),
  arrays: (point) => point,
}

export const twists = Object.keys(TWISTS)
export const forms = Object.keys(FORMS)
export const seeds = fc.integer({ min: 0, max: 2 ** 30 })

const scaled = (point, factor) => point.map((x) => x * factor)

/** Queries are of the same kind as the points, or stored points, or a little off, or far outside. */
export function cloud({ seed, twist = 'plain', form = 'float32', dimensions, count, queryCount }) {
  const random = randomLcg(seed)
  const normal = randomNormal.source(random)()
  const axes = Array.from({ length: 6 }, () => Array.from({ length: dimensions }, normal))
  const earlier = []
  const context = { random, normal, earlier, single: form === 'float32' }

  function draw() {
    const weights = axes.map((_, i) => normal() / (i + 1))
    const point = axes[0].map((_, column) => {
      let value = 0.2 * (random() - 0.5)
      for (let i = 0; i < axes.length; i++) value += weights[i] * axes[i][column]
      return value
    })
    earlier.push(TWISTS[twist](point, context))
    return FORMS[form](earlier.at(-1))
  }

  const points = Array.from({ length: count }, draw)
  const queries = Array.from({ length: queryCount }, (_, i) => {
    const stored = points[Math.floor(random() * count)]
    if (i % 8 === 1) return stored
    if (i % 8 === 2) return Array.from(stored, (x) => x * (1 + 1e-9 * normal()))
    if (i % 8 === 3) return Array.from(stored, (x) => x + normal() * 10 ** (random() ** 4 * 300))
    return draw()
  })
  return { points, queries }
}

/** A float64 scan, written apart from the library's own definition. */
export function slowDistance(a, b) {
  for (const scale of [1, 2 ** -600, 2 ** 600]) {
    let sum = 0
    for (let i = 0; i < a.length; i++) sum += (a[i] - b[i]) * scale * ((a[i] - b[i]) * scale)
    if (scale > 1 || (sum >= 1e-290 && sum < Infinity)) return Math.sqrt(sum) / scale
  }
}

export function slowSearch(
  points,
  query,
  { k = Infinity, radius = Infinity, allows = () => true },
) {
  const all = points.map((point, id) => ({ id, distance: slowDistance(query, point) }))
  const allowed = all.filter(({ id, distance }) => distance <= radius && allows(id))
  const edge = Float64Array.from(allowed, ({ distance }) => distance).sort()[k - 1] ?? Infinity
  return allowed
    .filter(({ distance }) => distance <= edge)
    .sort(byDistanceThenId)
    .slice(0, k)
}
