import type { LabelledImages, Mnist } from '@nigh/datasets'
import { encode } from 'fast-png'
import { greyLevels } from '../levels.js'

/** Each gives an image as a data URL, in dark ink on white. */
export type Pictures = Readonly<Record<keyof Mnist, (image: number) => string>>

export function picturesOf({ train, test }: Mnist): Pictures {
  const toBytes = greyLevels(train)
  const of =
    ({ pixels, width, height }: LabelledImages) =>
    (image: number): string => {
      const levels = toBytes(pixels.subarray(image * width * height, (image + 1) * width * height))
      const png = encode({ width, height, data: levels.map((level) => 255 - level), channels: 1 })
      return `data:image/png;base64,${png.toBase64()}`
    }
  return { train: of(train), test: of(test) }
}
