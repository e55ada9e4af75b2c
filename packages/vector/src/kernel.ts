import type { Kernel, PointSet, Portable } from '@nigh/metric-space'
import { premap, shareableBuffer } from '@nigh/runtime'
import { Matrix } from './matrix.js'
import { recipe } from './recipes.js'
import type { Reduction } from './reduction.js'
import { checkEach, checkFinite, copyRows, surveyRows, viewOf } from './rows.js'
import { checkVector, type Vector } from './vector.js'
import { VectorSet } from './vector-set.js'

// With its sketches, screen and workspaces, a set this large still fits one Wasm memory.
const MOST_BYTES_IN_SET = 3 * 2 ** 28
const MOST_ROWS_IN_SET = 2 ** 23

/** The kernel of any distance between vectors. With a recipe, its batches use every core. */
export function vectorKernel(reduction: Portable<Reduction>): Kernel<Vector> {
  const { check } = reduction.value
  return {
    pack(points, from, like) {
      const rows = surveyRows({
        points,
        from,
        dimensions: dimensionsOf(like),
        nameOf: (position) => `Row ${position}`,
        capacity: (rowSize) => Math.min(MOST_ROWS_IN_SET, Math.ceil(MOST_BYTES_IN_SET / rowSize)),
      })
      return new VectorSet(rows, reduction)
    },

    admit(point, role, like) {
      checkVector(point, role, dimensionsOf(like))
      check?.(point, () => role)
      return point
    },

    snapshot(points, like, threads) {
      if (points.length === 0) return { value: [] }
      const rows = surveyRows({
        points,
        from: 0,
        dimensions: dimensionsOf(like),
        nameOf: (position) => `Query row ${position}`,
        capacity: () => Infinity,
      })
      const { count, dimensions, elementSize } = rows
      const length = count * dimensions
      const data = viewOf(shareableBuffer(length * elementSize), elementSize, length)
      premap(data.buffer, data.byteLength, threads)
      copyRows(rows, data)
      checkFinite(rows, data)
      checkEach(rows, data, check)
      return {
        value: new Matrix(data, dimensions),
        recipe: recipe('queries', { data, dimensions }),
      }
    },
  }
}

function dimensionsOf(set: PointSet<Vector> | undefined): number | undefined {
  return (set as VectorSet | undefined)?.dimensions
}
