// The memory that `assembly/codes.ts` works on, and the way to hand it a point.
import type { Estimator, Hash } from '@nigh/metric-space'
import { type Arena, aligned, isLatest, type Mount, mount } from '@nigh/runtime'
import { EUCLIDEAN } from '../geometry.js'
import { BATCH, type Exports, paddedLength, programOf, RADIUS } from '../program.js'
import { embed, viewFor, writeQuery } from '../queries.js'
import type { Reduction } from '../reduction.js'
import type { Vector } from '../vector.js'

/** A type, and not an interface, so that it can be a dump's form. */
export type CodeForm = {
  /** The coordinates of an embedded point, and of its code. */
  readonly dimensions: number
  readonly width: number
  /** The rows of the basis: `width`, or else 0. */
  readonly directions: number
  /** 1 for int8, and 2 for int16. */
  readonly elementSize: number
  /** Brings a typical distance near to `RADIUS`. */
  readonly unit: number
}

/** Plain data. The arena holds the origin in float64, the basis and the codes, in that order. */
export interface Codebook {
  readonly form: CodeForm
  readonly arena: Arena
  readonly module: WebAssembly.Module
}

const FOOTER_SIZE = 8

export function codeSize({ width, elementSize }: CodeForm): number {
  return 8 * Math.ceil((width * elementSize) / 8) + FOOTER_SIZE
}

export function tableStart({ dimensions, directions }: CodeForm): number {
  return aligned(paddedLength(dimensions) * (8 + 2 * directions))
}

/** Writes the origin, and a basis from rows that are `step` apart. Returns the lengths that they had. */
export function writeFrame(
  buffer: ArrayBufferLike,
  { dimensions, directions }: CodeForm,
  origin: Float64Array,
  rows: Float32Array | Float64Array,
  step: number,
): Float64Array {
  const length = paddedLength(dimensions)
  new Float64Array(buffer, 0, dimensions).set(origin)
  const basis = new Int16Array(buffer, 8 * length, directions * length)
  return new Float64Array(directions).map((_, row) => {
    const values = rows.subarray(row * step, row * step + dimensions)
    let squares = 0
    for (let i = 0; i < dimensions; i++) squares += values[i] * values[i]
    const factor = RADIUS / Math.sqrt(squares)
    for (let i = 0; i < dimensions; i++) basis[row * length + i] = Math.round(values[i] * factor)
    return Math.sqrt(squares)
  })
}

/** The program, pointed at a codebook. A graph walk calls it every microsecond or so. */
export class CodeReader implements Estimator<Vector> {
  private open!: Mount<Exports>
  private slots!: Int32Array
  private estimates!: Float64Array
  private aimed: Vector | number = 0
  private isLoaded = false

  constructor(
    private readonly book: Codebook,
    private readonly reduction: Reduction,
    private readonly thread: number,
  ) {
    this.mount()
  }

  aim(query: Vector): void {
    this.aimed = query
    this.isLoaded = false
  }

  aimAt(position: number): void {
    this.aimed = position
    this.isLoaded = false
  }

  estimate(positions: Int32Array, count: number): Float64Array {
    if (!(this.isLoaded && isLatest(this.open))) this.load(this.aimed)
    this.isLoaded = true
    const { slots } = this
    for (let i = 0; i < count; i++) slots[i] = positions[i]
    this.open.instance.exports.estimate(count)
    return this.estimates
  }

  blur(): number {
    if (!isLatest(this.open)) this.load(this.aimed)
    return this.open.instance.exports.blur()
  }

  /** The point's coordinates on the basis. */
  project(point: Vector): Float64Array {
    if (!isLatest(this.open)) this.mount()
    this.open.instance.exports.project(this.write(point))
    return this.estimates
  }

  encode(point: Vector, position: number): void {
    this.load(point)
    const { form, arena } = this.book
    const { instance, data } = this.open
    instance.exports.encodeAimed(position)
    if (arena.memory) return
    // The program wrote to a copy, which may be forgotten.
    const start = tableStart(form) + position * codeSize(form)
    const code = instance.bytes.subarray(data + start, data + start + codeSize(form))
    new Uint8Array(arena.buffer).set(code, start)
  }

  private load(aimed: Vector | number): void {
    if (!isLatest(this.open)) this.mount()
    const { exports } = this.open.instance
    if (typeof aimed === 'number') exports.aimAtCode(aimed)
    else exports.aimCodes(this.write(aimed))
  }

  /** Returns the size of the elements that it wrote. */
  private write(point: Vector): number {
    const { instance } = this.open
    const seen = embed(this.reduction, this.book.form.dimensions, point)
    const view = viewFor(instance, [seen])
    writeQuery(view, instance.exports.spareAddress(), seen)
    return view.BYTES_PER_ELEMENT
  }

  private mount(): void {
    const { form, arena, module } = this.book
    const before = this.open
    this.open = mount<Exports>(arena, programOf(module), this.thread)
    const { instance, data, workspace } = this.open
    const { exports } = instance
    const basis = form.directions > 0 ? data + 8 * paddedLength(form.dimensions) : 0
    exports.useGeometry(EUCLIDEAN, false, this.reduction.embedding === 'direction', false)
    exports.useRows(0, 0, form.dimensions, 8)
    exports.useWorkspace(workspace, arena.workspaceSize)
    exports.useFrame(0, data, form.unit)
    exports.useCodes(
      basis,
      form.width,
      data + tableStart(form),
      codeSize(form),
      form.elementSize > 1,
    )
    if (before?.instance === instance) return
    const { buffer } = instance.bytes
    this.slots = new Int32Array(buffer, exports.slotsAddress() >>> 0, BATCH)
    this.estimates = new Float64Array(buffer, exports.estimatesAddress() >>> 0, BATCH)
  }
}

/** Products with the rows that a codebook's basis was made from, which had these lengths. */
export function createProjector(
  book: Codebook,
  lengths: Float64Array,
  reduction: Reduction,
  thread: number,
): Hash<Vector> {
  const reader = new CodeReader(book, reduction, thread)
  const values = new Float64Array(lengths.length)
  return (point) => {
    const coordinates = reader.project(point)
    for (let i = 0; i < values.length; i++) values[i] = coordinates[i] * lengths[i]
    return values
  }
}
