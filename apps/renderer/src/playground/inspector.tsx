// Why a pixel has its colour: as lines on the picture, and as a table.
import type { VNode } from 'preact'
import { type Color, hexOf } from '../color.js'
import type { Painting } from '../painting.js'

export interface Place {
  readonly x: number
  readonly y: number
}

export interface Inspection extends Place {
  readonly color: Color
  readonly neighbors: readonly (Place & {
    id: number
    color: Color
    distance: number
    weight: number
  })[]
  /** The neighbours that are not listed. */
  readonly others: { readonly count: number; readonly weight: number }
}

const MOST_LISTED = 6

export function inspect(painting: Painting, { x, y }: Place): Inspection {
  const { color, neighbors } = painting.explain(x, y)
  const rest = neighbors.slice(MOST_LISTED)
  return {
    x,
    y,
    color,
    neighbors: neighbors.slice(0, MOST_LISTED).map(({ id, target, distance, weight }) => {
      const [x, y] = painting.placeOf(id)
      return { id, x, y, color: target, distance, weight }
    }),
    others: { count: rest.length, weight: rest.reduce((sum, { weight }) => sum + weight, 0) },
  }
}

export function Rays({ x, y, neighbors }: Inspection): VNode {
  return (
    <g class="rays">
      {neighbors.map(({ id, weight, ...end }) => (
        <line
          key={id}
          x1={x}
          y1={y}
          x2={end.x}
          y2={end.y}
          stroke-width={1 + 6 * weight}
          opacity={0.3 + 0.7 * Math.sqrt(weight)}
        />
      ))}
    </g>
  )
}

export function Inspector({ inspection }: { readonly inspection?: Inspection }): VNode {
  if (!inspection)
    return (
      <p class="inspector">
        Point at a pixel, or touch it with Inspect, to see its neighbours and their weights.
      </p>
    )
  const { x, y, color, neighbors, others } = inspection
  return (
    <div class="inspector">
      <table>
        <caption>
          Pixel ({x}, {y}) is <Swatch color={color} />
        </caption>
        <thead>
          <tr>
            <th scope="col">Neighbour</th>
            <th scope="col">Distance</th>
            <th scope="col">Weight</th>
          </tr>
        </thead>
        <tbody>
          {neighbors.map(({ id, color, distance, weight }) => (
            <tr key={id}>
              <td>
                <Swatch color={color} />
              </td>
              <td>{+distance.toPrecision(4)}</td>
              <td>{percent(weight)}</td>
            </tr>
          ))}
          {others.count > 0 && (
            <tr>
              <td colSpan={2}>{others.count.toLocaleString('en')} more</td>
              <td>{percent(others.weight)}</td>
            </tr>
          )}
        </tbody>
      </table>
    </div>
  )
}

function Swatch({ color }: { readonly color: Color }): VNode {
  return (
    <>
      <span class="swatch" style={{ background: hexOf(color) }} /> {hexOf(color)}
    </>
  )
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`
}
