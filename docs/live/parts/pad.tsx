import type { Vector } from '@nigh/vector'
import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { type Place, placeOf } from './plane.js'
import { canvasOf, normalise } from './warp.js'

const [WIDTH, PEN] = [280, 24]

interface PadProps {
  /** It is shown until the first stroke, which starts afresh. */
  readonly sample: Vector
  onDraw(image: Vector): void
}

export function Pad({ sample, onDraw }: PadProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null)
  const pen = useRef<{ showsSample?: boolean; at?: Place }>({}).current
  const context = (): CanvasRenderingContext2D =>
    canvas.current?.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D

  useLayoutEffect(() => {
    context().reset()
    context().drawImage(canvasOf(sample), 0, 0, WIDTH, WIDTH)
    pen.showsSample = true
  }, [sample])

  function press(event: PointerEvent): void {
    if (pen.showsSample) context().reset()
    canvas.current?.setPointerCapture(event.pointerId)
    Object.assign(pen, { showsSample: false, at: placeOf(event) })
    drag(event)
  }

  function drag(event: PointerEvent): void {
    if (!pen.at) return
    const stroke = new Path2D(
      `M${[pen.at, placeOf(event)].map(([x, y]) => [x * WIDTH, y * WIDTH]).join('L')}`,
    )
    // A tap has no length, and would draw nothing.
    stroke.addPath(new Path2D(`M${pen.at.map((value) => value * WIDTH)}h0.1`))
    Object.assign(context(), { lineWidth: PEN, lineCap: 'round' }).stroke(stroke)
    pen.at = placeOf(event)
  }

  function lift(): void {
    if (pen.at) onDraw(normalise(context()))
    pen.at = undefined
  }

  return (
    <canvas
      ref={canvas}
      class="pad"
      width={WIDTH}
      height={WIDTH}
      aria-label="Draw a digit here"
      onPointerDown={press}
      onPointerMove={drag}
      onPointerUp={lift}
      onPointerCancel={lift}
    />
  )
}
