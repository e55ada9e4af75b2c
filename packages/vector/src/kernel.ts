import type { Kernel, PointSet, Points, Portable } from '@nigh/metric-space'
import { premap, shareableBuffer } from '@nigh/runtime'
import { Matrix, matrix } from './matrix.js'
import { recipe } from './recipes.js'
import type { Reduction } from './reduction.js'
import {
  checkEach,
  checkFinite,
  copyRows,
  type ElementSize,
  type Form,
  kindOf,
  type Rows,
  restoreRow,
  surveyRows,
  TYPED,
  viewOf,
} from './rows.js'
import { checkVector, type Vector } from './vector.js'
import { VectorSet } from './vector-set.js'

// With its sketches, screen and workspaces, a set this large still fits one Wasm memory.
const MOST_BYTES_IN_SET = 3 * 2 ** 28
const MOST_ROWS_IN_SET = 2 ** 23

/** For longer vectors, the kernel saves a query more than packing each one costs. */
const MOST_TO_LEAVE_UNPACKED = 64

/** The kernel of any distance between vectors. With a recipe, its batches use every core. */
export function vectorKernel(reduction: Portable<Reduction>): Kernel<Vector> {
  const { check } = reduction.value
  const kernel: Kernel<Vector> = {
    pack(points, from, like) {
      const rows = surveyForSet(points, from, like)
      return new VectorSet(formOf(rows), reduction).fill(rows)
    },

    copy: (point) =>
      point.length <= MOST_TO_LEAVE_UNPACKED ? restoreRow(point, kindOf(point)) : undefined,

    join(selections) {
      const forms = selections.map(({ set }) => (set as VectorSet).form)
      const { dimensions, kind } = forms[0]
      const count = selections.reduce((sum, { slots }) => sum + slots.length, 0)
      const elementSize = Math.max(...forms.map((form) => form.elementSize)) as ElementSize
      if (count > capacity(dimensions * elementSize)) return undefined
      const shared = forms.every((form) => form.kind === kind) ? kind : undefined
      const joined = new VectorSet({ count, dimensions, elementSize, kind: shared }, reduction)
      let first = 0
      for (const { set, slots } of selections) {
        joined.copy((set as VectorSet).coordinates.values, slots, first)
        first += slots.length
      }
      return joined
    },

    restore({ form, bytes }, like) {
      const { elementSize, type } = form as { elementSize: ElementSize; type: string }
      const kind = TYPED.find(({ name }) => name === type)
      if (![1, 4, 8].includes(elementSize) || (!kind && type !== 'Array')) {
        throw new TypeError('Its vectors are of no known type')
      }
      const values = viewOf(bytes.buffer, elementSize, bytes.length / elementSize, bytes.byteOffset)
      const points = matrix(values, form.dimensions as number)
      const rows = surveyForSet(points, 0, like)
      return new VectorSet({ ...formOf(rows), kind }, reduction).fill(rows)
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

    keep: (queries, like) => kernel.snapshot(queries, like, 1).value,
  }
  return kernel
}

function capacity(rowSize: number): number {
  return Math.min(MOST_ROWS_IN_SET, Math.ceil(MOST_BYTES_IN_SET / rowSize))
}

function surveyForSet(points: Points<Vector>, from: number, like?: PointSet<Vector>): Rows {
  const nameOf = (position: number): string => `Row ${position}`
  return surveyRows({ points, from, dimensions: dimensionsOf(like), nameOf, capacity })
}

/** Without the user's points, which a set must not keep alive. */
function formOf({ count, dimensions, elementSize, kind }: Form): Form {
  return { count, dimensions, elementSize, kind }
}

function dimensionsOf(set: PointSet<Vector> | undefined): number | undefined {
  return set?.coordinates?.dimensions
}
