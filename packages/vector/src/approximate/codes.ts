// Codes for any distance that is bounded by the Euclidean one.
import {
  type Codes,
  type Coding,
  type Dump,
  type Estimator,
  type Portable,
  portable,
} from '@nigh/metric-space'
import { canMount, createArena, premap } from '@nigh/runtime'
import { compile } from '../compile.js'
import { seenLength } from '../geometry.js'
import { paddedLength } from '../program.js'
import { recipe } from '../recipes.js'
import type { Reduction } from '../reduction.js'
import { MOST_QUANTISED_DIMENSIONS, vectorSize } from '../store.js'
import type { Vector } from '../vector.js'
import {
  type Codebook,
  type CodeForm,
  CodeReader,
  codeSize,
  tableStart,
  writeFrame,
} from './codebook.js'
import { survey } from './survey.js'

/** With its footer, a projected code fills whole cache lines. */
const PROJECTED_WIDTHS = [56, 120, 184, 248]

/** A code that keeps more of the coordinates than this saves less than projecting a query costs. */
const MOST_SHARE_PROJECTED = 0.5

/** The program's lists, which do not depend on the dimensions. */
const FIXED_WORKSPACE_SIZE = 1 << 17

export function vectorCoding(reduction: Portable<Reduction>): Coding<Vector> {
  return {
    *fit(sample) {
      const dimensions = seenLength(reduction.value, sample[0].length)
      const widths = PROJECTED_WIDTHS.filter((width) => width <= MOST_SHARE_PROJECTED * dimensions)
      const found = survey(sample, reduction.value, paddedLength(widths.at(-1) ?? 0))
      if (!found) return
      const { origin, unit, directions } = found
      const step = paddedLength(dimensions)
      const forms = [
        ...widths
          .filter((width) => width * step <= directions.length)
          .map((width) => ({ dimensions, unit, width, directions: width, elementSize: 1 })),
        ...[1, 2].map((elementSize) => ({
          dimensions,
          unit,
          width: dimensions,
          directions: 0,
          elementSize,
        })),
      ]
      for (const form of forms) {
        const book = createCodebook(form, 0)
        if (!book) return
        writeFrame(book.arena.buffer, form, origin, directions, step)
        yield new VectorCodes(book, reduction, 0)
      }
    },

    restore(given, length, capacity) {
      const form = given as CodeForm
      const size = (length - tableStart(form)) / codeSize(form)
      if (!isSound(form) || !Number.isInteger(size) || size < 0 || size > capacity)
        throw new TypeError('Its codes are of no known form')
      const book = createCodebook(form, capacity)
      if (book) premap(book.arena.buffer, length)
      return book && new VectorCodes(book, reduction, size)
    },
  }
}

/** Undefined if there is no Wasm, or no Wasm memory that large. */
export function createCodebook(form: CodeForm, capacity: number): Codebook | undefined {
  const module = compile()
  // The program's loads may run a little past the end.
  const size = tableStart(form) + capacity * codeSize(form) + 64
  if (!module || size > MOST_TABLE_SIZE) return undefined
  const arena = createArena(size, FIXED_WORKSPACE_SIZE + 8 * vectorSize(form))
  return canMount(arena) ? { form, arena, module } : undefined
}

/** Leaves room for every thread's workspace in a Wasm memory. */
const MOST_TABLE_SIZE = 3.875 * 2 ** 30

function isSound({ dimensions, width, directions, elementSize, unit }: CodeForm): boolean {
  const isProjected = PROJECTED_WIDTHS.includes(width) && width < dimensions
  return (
    Number.isInteger(dimensions) &&
    dimensions > 0 &&
    dimensions <= MOST_QUANTISED_DIMENSIONS &&
    (directions === 0 ? width === dimensions : directions === width && isProjected) &&
    [1, 2].includes(elementSize) &&
    unit > 0
  )
}

class VectorCodes implements Codes<Vector> {
  /** Made only once the arena's bytes are written, since it may take a copy of them. */
  private reader: CodeReader | undefined

  constructor(
    private readonly book: Codebook,
    private readonly reduction: Portable<Reduction>,
    public size: number,
  ) {}

  append(point: Vector): void {
    this.reader ??= new CodeReader(this.book, this.reduction.value, 0)
    this.reader.encode(point, this.size++)
  }

  select(positions: ArrayLike<number>, capacity: number): Codes<Vector> | undefined {
    const { form } = this.book
    const book = createCodebook(form, capacity)
    if (!book) return undefined
    const [from, to] = [this.dump().bytes, new Uint8Array(book.arena.buffer)]
    const [start, size] = [tableStart(form), codeSize(form)]
    to.set(from.subarray(0, start))
    for (let first = 0, end = 1; first < positions.length; first = end++) {
      while (end < positions.length && positions[end] === positions[end - 1] + 1) end++
      const at = start + positions[first] * size
      to.set(from.subarray(at, at + (end - first) * size), start + first * size)
    }
    return new VectorCodes(book, this.reduction, positions.length)
  }

  suits(point: Vector): boolean {
    return seenLength(this.reduction.value, point.length) === this.book.form.dimensions
  }

  estimator(): Portable<Estimator<Vector>> {
    const { book, reduction } = this
    return portable(new CodeReader(book, reduction.value, 0), () =>
      recipe('estimator', book, [reduction]),
    )
  }

  dump(): Dump {
    const { form, arena } = this.book
    const length = tableStart(form) + this.size * codeSize(form)
    return { form, bytes: new Uint8Array(arena.buffer, 0, length) }
  }
}
