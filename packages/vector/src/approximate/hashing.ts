// The hash families of vector distances.
import { type HashFamily, type Portable, portable } from '@nigh/metric-space'
import { seenLength } from '../geometry.js'
import { recipe } from '../recipes.js'
import type { Reduction } from '../reduction.js'
import { MOST_QUANTISED_DIMENSIONS } from '../store.js'
import type { Vector } from '../vector.js'
import { createProjector, writeFrame } from './codebook.js'
import { createCodebook } from './codes.js'
import { survey } from './survey.js'
import { bitOf, minHashes, sampledBits } from './symbols.js'

/** A function that gives all of these points the same bit is drawn again, up to this often. */
const [POINTS_TO_SPLIT, MOST_DRAWS] = [32, 32]

/** The family that suits the measure that a reduction bounds, if there is one. */
export function hashingOf(reduction: Portable<Reduction>): HashFamily<Vector> | undefined {
  const { bound, embedding } = reduction.value
  if (bound === 0) return embedding ? undefined : bitSampling()
  return bound !== 'product' && bound <= 2 ? projections(reduction, bound) : undefined
}

/** Its parameters are an origin, and then a row of p-stable numbers for each function. */
function projections(reduction: Portable<Reduction>, p: number): HashFamily<Vector> {
  return {
    values: reduction.value.embedding === 'direction' ? 'heights' : 'positions',
    draw(count, random, sample) {
      const origin = survey(sample, reduction.value, 0)?.origin
      if (!origin) return new Float64Array()
      const parameters = new Float64Array((count + 1) * origin.length)
      parameters.set(origin)
      for (let i = origin.length; i < parameters.length; i++) parameters[i] = stable(p, random)
      return parameters
    },
    open(parameters, count, like) {
      const dimensions = seenLength(reduction.value, like.length)
      if (parameters.length !== (count + 1) * dimensions || dimensions > MOST_QUANTISED_DIMENSIONS)
        return undefined
      const form = { dimensions, width: count, directions: count, elementSize: 2, unit: 1 }
      const book = createCodebook(form, 0)
      if (!book) return undefined
      const [origin, rows] = [parameters.subarray(0, dimensions), parameters.subarray(dimensions)]
      const lengths = writeFrame(book.arena.buffer, form, origin, rows, dimensions)
      return portable(createProjector(book, lengths, reduction.value, 0), () =>
        recipe('projector', { book, lengths }, [reduction]),
      )
    },
  }
}

/** By the method of Chambers, Mallows and Stuck. It is Gaussian for p = 2, and Cauchy for p = 1. */
function stable(p: number, random: () => number): number {
  const angle = Math.PI * (random() - 0.5)
  const exponential = -Math.log(1 - random())
  const spread = (Math.cos((1 - p) * angle) / exponential) ** ((1 - p) / p)
  return (Math.sin(p * angle) / Math.cos(angle) ** (1 / p)) * spread
}

function bitSampling(): HashFamily<Vector> {
  return {
    values: 'bits',
    draw(count, random, sample) {
      const few = sample.slice(0, POINTS_TO_SPLIT)
      const parameters = new Float64Array(2 * count)
      for (let i = 0; i < count; i++) {
        for (let draws = 0; draws < MOST_DRAWS; draws++) {
          const [column, salt] = [few[0].length, 2 ** 32].map((most) => Math.floor(random() * most))
          parameters.set([column, salt], 2 * i)
          if (new Set(few.map((point) => bitOf(point[column], salt))).size > 1) break
        }
      }
      return parameters
    },
    open: (parameters, count) =>
      parameters.length === 2 * count
        ? portable(sampledBits(parameters), () => recipe('sampledBits', parameters))
        : undefined,
  }
}

export function minHashing(): HashFamily<Vector> {
  return {
    values: 'bits',
    draw: (count, random) => new Float64Array(count).map(() => Math.floor(random() * 2 ** 32)),
    open: (parameters, count) =>
      parameters.length === count
        ? portable(minHashes(parameters), () => recipe('minHashes', parameters))
        : undefined,
  }
}
