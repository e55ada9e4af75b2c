import type { Dump, Kernel, PointSet, Points, Portable } from '@nigh/metric-space'
import { premap, shareableBuffer } from '@nigh/runtime'
import { vectorCoding } from './approximate/codes.js'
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
  const reserved = new WeakMap<Uint8Array, VectorSet>()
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
      const saved = savedForm(form, bytes.length)
      const { count, dimensions, elementSize } = saved
      const values = viewOf(bytes.buffer, elementSize, count * dimensions, bytes.byteOffset)
      const rows = surveyForSet(matrix(values, dimensions), 0, like)
      return reserved.get(bytes)?.fill(rows, true) ?? new VectorSet(saved, reduction).fill(rows)
    },

    reserve(form, length) {
      const set = new VectorSet(savedForm(form, length), reduction)
      const { bytes } = set.dump()
      reserved.set(bytes, set)
      return bytes
    },

    coding: reduction.value.bound === 2 ? vectorCoding(reduction) : undefined,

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

function savedForm(form: Dump['form'], length: number): Form {
  const { dimensions, elementSize } = form as { dimensions: number; elementSize: ElementSize }
  const kind = TYPED.find(({ name }) => name === form.type)
  if (![1, 4, 8].includes(elementSize) || (!kind && form.type !== 'Array'))
    throw new TypeError('Its vectors are of no known type')
  const count = length / (dimensions * elementSize)
  const isWhole = [count, dimensions].every((each) => Number.isInteger(each) && each > 0)
  if (!isWhole || count > capacity(dimensions * elementSize))
    throw new RangeError('Its vectors do not make whole rows')
  return { count, dimensions, elementSize, kind }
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
