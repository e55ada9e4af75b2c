// What an image is, and the checks that every distance and transform makes of one.
import { checkOptions, checkPoints, type Points, show } from '@nigh/metric-space'
import { shareableBuffer } from '@nigh/runtime'
import type { Vector } from '@nigh/vector'

/** Whole numbers from 0 for the background to 255, row by row. Outside the image, all is 0. */
export type Image = Vector

export interface Size {
  readonly width: number
  readonly height: number
}

export const WHITE = 255

/** The most pixels along an image's side. The kernels' workspaces take about 30 bytes a pixel. */
export const MOST_SIDE = 2048

/** Returns just the two sides, which a worker can be sent. */
export function readSize(size: Size, caller: string): Size {
  const { width, height } = size ?? {}
  if ([width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MOST_SIDE))
    return { width, height }
  throw new RangeError(
    `${caller}() takes { width, height } first, each a whole number from 1 to ${MOST_SIDE}`,
  )
}

export function readOptions<Options extends object>(
  given: Partial<Options>,
  usual: Options,
  caller: string,
): Options {
  checkOptions(given, Object.keys(usual), caller)
  const entries = Object.entries(given).filter(([, value]) => value !== undefined)
  return { ...usual, ...Object.fromEntries(entries) }
}

/** Bytes are returned as they are. */
export function bytesOf(image: Image, { width, height }: Size, name: () => string): Uint8Array {
  if (typeof image !== 'object' || image?.length !== width * height) {
    const found = image?.length === undefined ? show(image) : `of length ${image.length}`
    throw new RangeError(`${name()} is ${found}, not ${width} × ${height} pixels in one array`)
  }
  if (image instanceof Uint8Array) return image
  const bytes = new Uint8Array(image.length)
  for (let i = 0; i < bytes.length; i++) {
    if (typeof image[i] === 'number') bytes[i] = image[i]
    if (bytes[i] === image[i]) continue
    throw new RangeError(
      `${name()}, pixel ${i} is ${show(image[i])}, not a whole number from 0 to 255. Scale and round it.`,
    )
  }
  return bytes
}

/** Copies the images from `from` up to `to`, one after another, where workers can read them. */
export function packImages(
  images: Points<Image>,
  size: Size,
  noun: string,
  from = 0,
  to = images?.length,
): Uint8Array {
  checkPoints(images, 'images')
  const area = size.width * size.height
  const packed = new Uint8Array(shareableBuffer((to - from) * area))
  for (let i = from; i < to; i++)
    packed.set(
      bytesOf(images.at(i) as Image, size, () => `${noun} ${i}`),
      (i - from) * area,
    )
  return packed
}
