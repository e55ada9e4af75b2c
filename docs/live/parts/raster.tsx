import type { Picture } from '@nigh/renderer'
import type { Vector } from '@nigh/vector'
import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { SIDE } from '../subset.js'

interface RasterProps {
  readonly picture: Picture
  readonly label: string
  readonly kind?: string
}

export function Raster({ picture, label, kind }: RasterProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null)
  const { data, width, height } = picture
  useLayoutEffect(
    () => canvas.current?.getContext('2d')?.putImageData(new ImageData(data, width, height), 0, 0),
    [picture],
  )
  return (
    <canvas ref={canvas} class={kind} width={width} height={height} role="img" aria-label={label} />
  )
}

export function Digit({ image, label }: { readonly image: Vector; readonly label: string }): VNode {
  return <Raster picture={inked(image)} label={label} kind="digit" />
}

/** Black, as opaque as each pixel is bright. */
export function inked(image: Vector): Picture {
  const data = new Uint8ClampedArray(4 * image.length)
  for (let i = 0; i < image.length; i++) data[4 * i + 3] = image[i]
  return { data, width: SIDE, height: SIDE }
}
