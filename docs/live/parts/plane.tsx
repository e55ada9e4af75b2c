// The unit square, as SVG.
import type { Distance } from '@nigh/metric-space'
import type { Vector } from '@nigh/vector'
import type { ComponentChildren, VNode } from 'preact'
import { range } from './controls.js'

export type Place = readonly [x: number, y: number]

export const COLORS = ['blue', 'gold', 'red', 'green', 'purple', 'teal'].map(
  (name) => `var(--${name})`,
)

const ARROWS: Readonly<Record<string, Place>> = {
  ArrowLeft: [-0.01, 0],
  ArrowRight: [0.01, 0],
  ArrowUp: [0, -0.01],
  ArrowDown: [0, 0.01],
}

interface PlaneProps {
  readonly label: string
  readonly children: ComponentChildren
}

export function Plane({ label, children }: PlaneProps): VNode {
  return (
    <svg class="plane" viewBox="0 0 1 1" role="img" aria-label={label}>
      {children}
    </svg>
  )
}

interface QueryProps extends PlaneProps {
  readonly query: Place
  /** Whether the query follows a pointer that is not pressed. */
  readonly hovers?: boolean
  onMove(query: Place): void
}

/** A plane with a query that the pointer and the arrow keys move. */
export function QueryPlane({ label, query, hovers, onMove, children }: QueryProps): VNode {
  const clamp = (value: number): number => Math.min(Math.max(value, 0), 1)
  const move = ([x, y]: Place): void => onMove([clamp(x), clamp(y)])
  function follow(event: PointerEvent): void {
    if (hovers || event.buttons > 0) move(placeOf(event))
  }
  function nudge(event: KeyboardEvent): void {
    const step = ARROWS[event.key]
    if (!step) return
    event.preventDefault()
    move([query[0] + step[0], query[1] + step[1]])
  }
  return (
    <svg
      class="plane draggable"
      viewBox="0 0 1 1"
      role="application"
      aria-label={`${label}. The arrow keys move the query.`}
      tabindex={0}
      onPointerDown={follow}
      onPointerMove={follow}
      onKeyDown={nudge}
    >
      {children}
      <circle
        cx={query[0]}
        cy={query[1]}
        r={0.016}
        fill="var(--ink)"
        stroke="var(--paper)"
        stroke-width={2}
      />
    </svg>
  )
}

/** Where a pointer is in the element that hears of it, from 0 to 1. */
export function placeOf({ currentTarget, clientX, clientY }: PointerEvent): Place {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect()
  return [(clientX - left) / width, (clientY - top) / height]
}

interface DotsProps {
  readonly places: readonly Place[]
  readonly color: string
  readonly radius: number
  readonly opacity?: number
}

/** One path, so that thousands cost the page one element. */
export function Dots({ places, color, radius: r, opacity }: DotsProps): VNode {
  const arcs = `a${r},${r} 0 1,0 ${2 * r},0a${r},${r} 0 1,0 ${-2 * r},0`
  const path = places.map(([x, y]) => `M${(x - r).toFixed(4)},${y.toFixed(4)}${arcs}`)
  return <path d={path.join('')} fill={color} opacity={opacity} />
}

interface LinksProps {
  readonly pairs: readonly (readonly [Place, Place])[]
  readonly color: string
}

export function Links({ pairs, color }: LinksProps): VNode {
  return <path d={pairs.map(([from, to]) => `M${from}L${to}`).join('')} stroke={color} />
}

interface BallProps {
  readonly norm: Distance<Vector>
  readonly centre: Place
  readonly radius: number
  readonly color: string
  readonly wash?: number
}

/** The places at `radius` from the centre, found by measuring a step in each direction. */
export function Ball({ norm, centre: [x, y], radius, color, wash = 0.12 }: BallProps): VNode {
  const corners = range(0, 359).map((degrees) => {
    const step = [Math.cos, Math.sin].map((part) => part((degrees * Math.PI) / 180))
    const length = radius / norm([0, 0], step)
    return `${x + length * step[0]},${y + length * step[1]}`
  })
  return (
    <polygon
      points={corners.join(' ')}
      stroke={color}
      stroke-width={1.5}
      fill={color}
      fill-opacity={wash}
    />
  )
}
