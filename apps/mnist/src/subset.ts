import type { LabelledImages } from '@nigh/datasets'

export function firstImages(images: LabelledImages, most: number): LabelledImages {
  const count = Math.min(most, images.count)
  const pixels = images.pixels.subarray(0, count * images.width * images.height)
  return { ...images, count, pixels, labels: images.labels.subarray(0, count) }
}
