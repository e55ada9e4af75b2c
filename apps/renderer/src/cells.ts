// By Euclidean distance, the points that share their k nearest form a convex cell. So a rectangle
// whose corners are in one cell has one colour, and only pixels near an edge need a search.
import { type Index, ROUNDING_ROOM, type RowVisitor, visitRows } from '@nigh/metric-space'
import { matrix, type Vector } from '@nigh/vector'
import type { Band } from './band.js'
import type { Color } from './color.js'

/** A cell's members are a bit for each example, and a double holds this many. */
export const MOST_EXAMPLES_FOR_CELLS = 53

const WIDEST_BLOCK = 16

/** Marks a pixel until its cell is known, so that it is asked about once. */
const QUEUED = -32768

const BITS = /* @__PURE__ */ Float64Array.from(
  { length: MOST_EXAMPLES_FOR_CELLS },
  (_, id) => 2 ** id,
)

/** Paints where a colour depends only on which examples are the k nearest. */
export class CellPainter {
  /** Cells are numbered from 1 as they are met. Each has a colour, as the four bytes of a pixel. */
  private readonly numbers = new Map<number, number>()
  private readonly colors = [0]

  constructor(
    private readonly index: Index<Vector>,
    private readonly k: number,
    private readonly colorAt: (place: Vector) => Color,
  ) {}

  async paint(band: Band, signal?: AbortSignal): Promise<void> {
    const { width, height } = band
    // By pixel: 0 until it is asked about, and then its cell, negated if that proves nothing.
    const cells = new Int16Array(width * height)
    let blocks: number[] = []
    for (let top = 0; top < Math.max(height - 1, 1); top += WIDEST_BLOCK) {
      for (let left = 0; left < Math.max(width - 1, 1); left += WIDEST_BLOCK)
        blocks.push(top * width + left)
    }
    for (let side = WIDEST_BLOCK; side >= 1 && blocks.length > 0; side /= 2) {
      await this.survey(band, newCorners(band, blocks, side, cells), cells, signal)
      if (side > 1) blocks = fillOrDivide(band, blocks, side, cells)
    }
  }

  /** Finds these pixels' cells, and paints them. */
  private async survey(
    band: Band,
    asked: number[],
    cells: Int16Array,
    signal?: AbortSignal,
  ): Promise<void> {
    const { k, numbers, colors } = this
    const places = new Float32Array(2 * asked.length)
    for (let i = 0; i < asked.length; i++) band.locate(asked[i], places, 2 * i)
    const queries = matrix(places, 2)
    const note: RowVisitor = ({ ids, distances, from, to }, query) => {
      const end = Math.min(from + k, to)
      let members = 0
      for (let i = from; i < end; i++) members += BITS[ids[i]]
      const cell = numbers.get(members) ?? this.meet(members, queries.at(query) as Vector)
      band.pixels[asked[query]] = colors[cell]
      // Where the next neighbour is close behind, rounding may decide, so the cell proves nothing.
      const isClear = end === to || distances[end] > distances[end - 1] * ROUNDING_ROOM
      cells[asked[query]] = isClear ? cell : -cell
    }
    const found = await this.index.nearestAll(queries, k + 1, { signal })
    visitRows(found, note)
  }

  private meet(members: number, place: Vector): number {
    const [pixel] = new Int32Array(Uint8Array.of(...this.colorAt(place), 255).buffer)
    this.numbers.set(members, this.colors.length)
    return this.colors.push(pixel) - 1
  }
}

/** A block is known by its top left pixel. It shares its edges with its neighbours, and stops at the band's. */
function newCorners(
  { width, height }: Band,
  blocks: readonly number[],
  side: number,
  cells: Int16Array,
): number[] {
  const corners: number[] = []
  for (let i = 0; i < blocks.length; i++) {
    const first = blocks[i]
    const across = Math.min(side, width - 1 - (first % width))
    const down = Math.min(side, height - 1 - ((first / width) | 0)) * width
    for (let corner = 0; corner < 4; corner++) {
      const pixel = first + (corner & 1) * across + (corner >> 1) * down
      if (cells[pixel] !== 0) continue
      cells[pixel] = QUEUED
      corners.push(pixel)
    }
  }
  return corners
}

/** Fills each block that is in one cell, and returns the quarters of the others. */
function fillOrDivide(
  { width, height, pixels }: Band,
  blocks: readonly number[],
  side: number,
  cells: Int16Array,
): number[] {
  const quarters: number[] = []
  const half = side / 2
  for (let i = 0; i < blocks.length; i++) {
    const first = blocks[i]
    const across = Math.min(side, width - 1 - (first % width))
    const rows = Math.min(side, height - 1 - ((first / width) | 0))
    const last = first + rows * width
    const cell = cells[first]
    if (
      cell > 0 &&
      cells[first + across] === cell &&
      cells[last] === cell &&
      cells[last + across] === cell
    ) {
      for (let start = first; start <= last; start += width)
        pixels.fill(pixels[first], start, start + across + 1)
      continue
    }
    quarters.push(first)
    if (across > half) quarters.push(first + half)
    if (rows > half) quarters.push(first + half * width)
    if (across > half && rows > half) quarters.push(first + half * width + half)
  }
  return quarters
}
