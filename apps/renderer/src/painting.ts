// The one painting core, for the command and for the page.
import { InputError } from '@nigh/datasets/tables'
import { type Explanation, type Regressor, regressor, uniform } from '@nigh/estimators'
import { createIndex } from '@nigh/indexes'
import type { BatchOptions, Index } from '@nigh/metric-space'
import { runJob } from '@nigh/runtime'
import { euclidean, matrix, type Vector } from '@nigh/vector'
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { Band } from './band.js'
import { CellPainter, MOST_EXAMPLES_FOR_CELLS } from './cells.js'
import { type Color, HALF } from './color.js'
import { drawMarkers } from './markers.js'
import { Palette } from './palette.js'
import { blankPicture, type Picture } from './picture.js'
import type { Example, Size } from './scene.js'
import type { Settings } from './settings.js'

type Control = Pick<BatchOptions, 'signal' | 'onProgress'>

/** Enough to keep every core busy, and few enough to stay in cache. */
const PIXELS_IN_BAND = 1 << 15

/** Few of these are searched for. */
const PIXELS_IN_BAND_OF_CELLS = 1 << 19

/** A few minutes' work. */
const MOST_NEIGHBORS = 2 ** 32

/** A regressor from places to colours. */
export class Painting {
  /** The random points that have become examples so far. */
  steps = 0
  private readonly index: Index<Vector>
  private readonly model: Regressor<Vector, Color>
  private readonly palette: Palette | undefined
  private readonly generator: ReturnType<typeof xoroshiro128plus>

  constructor(
    readonly examples: readonly Example[],
    readonly settings: Settings,
  ) {
    const { k, weights, metric, coerce, palette, seed } = settings
    checkWork(examples.length, settings)
    const colors = examples.map(({ color }) => color)
    this.index = createIndex(
      metric,
      examples.map(({ x, y }) => [x, y]),
    )
    this.model = regressor(this.index, colors, { k, weights })
    this.palette = coerce && new Palette(palette ?? colors)
    this.generator = xoroshiro128plus(seed)
    // Close seeds give alike numbers at first.
    this.generator.jump()
  }

  /** Picks a random point, predicts its colour, and makes it an example. */
  step(): void {
    const { width, height, coerce } = this.settings
    const point = [width, height].map((side) => side * uniformFloat64(this.generator) - 0.5)
    const color = this.model.predict(point)
    this.model.add(point, coerce === 'running' ? (this.palette as Palette).nearest(color) : color)
    this.steps++
  }

  /** Takes the steps that are left. */
  async grow(control: Control = {}): Promise<void> {
    const task = (from: number, to: number): void => {
      for (let i = from; i < to; i++) this.step()
    }
    await runJob({ count: this.settings.iterate - this.steps, grain: 1, task }, control)
  }

  /** Predicts every pixel from the examples so far. A smaller size gives a draft of the same view. */
  async paint(size: Size = this.settings, { signal, onProgress }: Control = {}): Promise<Picture> {
    const { width, height } = size
    const picture = blankPicture(size)
    const cells = this.cellPainter()
    const rows = Math.ceil((cells ? PIXELS_IN_BAND_OF_CELLS : PIXELS_IN_BAND) / width)
    for (let top = 0; top < height; top += rows) {
      const band = new Band(picture, this.settings, top, Math.min(rows, height - top))
      await (cells ? cells.paint(band, signal) : this.paintEachPixel(band, signal))
      onProgress?.(top + band.height, height)
    }
    return picture
  }

  /** The whole picture: grown, painted and marked. */
  async finish(control: Control = {}): Promise<Picture> {
    await this.grow(control)
    const picture = await this.paint(this.settings, control)
    if (this.settings.markers) drawMarkers(picture, this.examples)
    return picture
  }

  /** `color` is what the pixel is painted, after any coercion. */
  explain(x: number, y: number): Explanation<Color> & { readonly color: Color } {
    const explanation = this.model.explain([x, y])
    return { ...explanation, color: this.shown(explanation.prediction as Color) }
  }

  placeOf(id: number): Vector {
    return this.index.point(id)
  }

  private shown(mean: Color): Color {
    return this.palette?.nearest(mean) ?? mean.map((value) => Math.floor(value + HALF))
  }

  private cellPainter(): CellPainter | undefined {
    const { index, model } = this
    const { k, weights, metric } = this.settings
    if (
      weights !== uniform ||
      metric !== euclidean ||
      this.steps > 0 ||
      index.size > MOST_EXAMPLES_FOR_CELLS
    )
      return undefined
    return new CellPainter(index, k === 'all' ? index.size : k, (place) =>
      this.shown(model.predict(place)),
    )
  }

  private async paintEachPixel(band: Band, signal?: AbortSignal): Promise<void> {
    const count = band.pixels.length
    const [places, colors] = [new Float32Array(2 * count), new Float64Array(3 * count)]
    for (let pixel = 0; pixel < count; pixel++) band.locate(pixel, places, 2 * pixel)
    await this.model.predictInto(colors, matrix(places, 2), { signal })
    await this.palette?.coerce(colors)
    band.write(colors)
  }
}

function checkWork(examples: number, { width, height, k, iterate }: Settings): void {
  if (examples === 0) throw new InputError('There are no examples to paint from')
  const each = Math.min(k === 'all' ? Infinity : k, examples + iterate)
  const points = width * height + iterate
  if (each * points <= MOST_NEIGHBORS) return
  const [neighbors, predictions] = [each, points].map((count) => count.toLocaleString('en'))
  throw new InputError(
    `${neighbors} neighbours for each of ${predictions} points is past the limit of 2³² in all. Give a smaller --k or --size.`,
  )
}
