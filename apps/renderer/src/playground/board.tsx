// The layer over the picture, where examples are added, moved and deleted.
import type { TargetedKeyboardEvent, TargetedPointerEvent, VNode } from 'preact'
import { useRef } from 'preact/hooks'
import { type Color, hexOf } from '../color.js'
import { markerRadii } from '../markers.js'
import type { Example, Size } from '../scene.js'
import { type Inspection, type Place, Rays } from './inspector.js'

export const TOOLS = ['Place', 'Recolour', 'Delete', 'Inspect'] as const
export type Tool = (typeof TOOLS)[number]

interface Props {
  readonly size: Size
  readonly examples: readonly Example[]
  readonly showsMarkers: boolean
  readonly tool: Tool
  readonly brush: Color
  readonly inspection?: Inspection
  onChange(examples: readonly Example[]): void
  onPoint(place?: Place): void
}

type Pointer = TargetedPointerEvent<SVGSVGElement>

/** How near a press must be to an example, in the screen's pixels. */
const [MOUSE_REACH, TOUCH_REACH] = [12, 24]

const MOVES: Readonly<Record<string, readonly number[]>> = {
  ArrowLeft: [-5, 0],
  ArrowRight: [5, 0],
  ArrowUp: [0, -5],
  ArrowDown: [0, 5],
}

export function Board({
  size,
  examples,
  showsMarkers,
  tool,
  brush,
  inspection,
  onChange,
  onPoint,
}: Props): VNode {
  const dragged = useRef<{ position: number; pointerId: number; grip: Place } | undefined>(
    undefined,
  )
  const { width, height } = size
  const { inner, outer } = markerRadii(size)
  const within = (x: number, y: number): Place => ({
    x: Math.min(Math.max(Math.floor(x), 0), width - 1),
    y: Math.min(Math.max(Math.floor(y), 0), height - 1),
  })
  const update = (position: number, change: Partial<Example>): void =>
    onChange(examples.map((example, i) => (i === position ? { ...example, ...change } : example)))

  function placeOf({ currentTarget, clientX, clientY }: Pointer): Place {
    const box = currentTarget.getBoundingClientRect()
    return within(
      ((clientX - box.left) * width) / box.width,
      ((clientY - box.top) * height) / box.height,
    )
  }

  /** The position of the example that was pressed, or −1. */
  function hitBy(event: Pointer): number {
    const place = placeOf(event)
    const scale = width / event.currentTarget.getBoundingClientRect().width
    const gaps = examples.map(({ x, y }) => Math.hypot(x - place.x, y - place.y))
    const reach = Math.max(
      scale * (event.pointerType === 'touch' ? TOUCH_REACH : MOUSE_REACH),
      outer,
    )
    return gaps.indexOf(Math.min(...gaps, reach))
  }

  function press(event: Pointer): void {
    if (event.button !== 0 || !event.isPrimary) return
    const hit = showsMarkers ? hitBy(event) : -1
    onPoint(tool === 'Inspect' ? placeOf(event) : undefined)
    if (tool === 'Recolour' && hit >= 0) update(hit, { color: brush })
    if (tool === 'Delete' && hit >= 0) onChange(examples.toSpliced(hit, 1))
    if (tool !== 'Place' || !showsMarkers) return
    if (hit < 0) onChange([...examples, { ...placeOf(event), color: brush }])
    const { x, y } = placeOf(event)
    const grip = hit < 0 ? { x: 0, y: 0 } : { x: examples[hit].x - x, y: examples[hit].y - y }
    dragged.current = {
      position: hit < 0 ? examples.length : hit,
      pointerId: event.pointerId,
      grip,
    }
    event.currentTarget.setPointerCapture(event.pointerId)
  }

  function move(event: Pointer): void {
    const drag = dragged.current
    const { x, y } = placeOf(event)
    if (drag?.pointerId === event.pointerId)
      update(drag.position, within(x + drag.grip.x, y + drag.grip.y))
    else if (event.pointerType !== 'touch' || tool === 'Inspect') onPoint({ x, y })
  }

  function type(event: TargetedKeyboardEvent<SVGCircleElement>, position: number): void {
    const { x, y } = examples[position]
    const step = MOVES[event.key]
    if (step) update(position, within(x + step[0], y + step[1]))
    else if (event.key === 'Enter') update(position, { color: brush })
    else if (event.key === 'Delete' || event.key === 'Backspace') {
      if (position === examples.length - 1)
        (event.currentTarget.previousElementSibling as SVGElement | null)?.focus()
      onChange(examples.toSpliced(position, 1))
    } else return
    event.preventDefault()
  }

  return (
    <svg
      viewBox={`-0.5 -0.5 ${width} ${height}`}
      role="application"
      aria-label="The examples. Arrow keys move one, Enter recolours it, and Delete removes it."
      onPointerDown={press}
      onPointerMove={move}
      onPointerLeave={({ pointerType }) => pointerType === 'touch' || onPoint()}
      onLostPointerCapture={({ pointerId }) => {
        if (pointerId === dragged.current?.pointerId) dragged.current = undefined
      }}
    >
      {inspection && <Rays {...inspection} />}
      {showsMarkers &&
        examples.map(({ x, y, color }, position) => (
          // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
          <circle
            key={position}
            role="button"
            tabindex={0}
            aria-label={`Example ${position + 1}`}
            cx={x}
            cy={y}
            r={(inner + outer) / 2}
            fill={hexOf(color)}
            stroke="red"
            stroke-width={outer - inner}
            onKeyDown={(event) => type(event, position)}
          />
        ))}
    </svg>
  )
}
