import { minkowski, minkowskiNorm } from '@nigh/vector'
import { line, text } from '@observablehq/plot'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Chart } from './parts/chart.js'
import { Slider } from './parts/controls.js'
import { Ball, COLORS, Links, Plane } from './parts/plane.js'

const POWERS = [1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3, 4, 6, 10, 20, Infinity]
const DIMENSIONS = [1, 3, 10, 30, 100, 300, 1000]
const [BLUE, GOLD, RED, GREEN] = COLORS

export default function UnitBalls(): VNode {
  const [chosen, setChosen] = useState(3)
  const norms = [
    { p: 1, name: 'l1', color: GOLD },
    { p: 2, name: 'l2', color: GREEN },
    { p: Infinity, name: 'l∞', color: RED },
    { p: chosen, name: [1, 2, Infinity].includes(chosen) ? '' : `l${chosen}`, color: BLUE },
  ]
  const curves = norms.map(({ p, name, color }) => ({
    name,
    color,
    points: DIMENSIONS.map((count) => [count, minkowskiNorm(p)(new Array(count).fill(1))]),
  }))
  return (
    <>
      <div class="controls">
        <Slider label="p" steps={POWERS} value={chosen} onChange={setChosen} />
      </div>
      <div class="panels wide">
        <figure>
          <Plane label="The unit balls">
            <Links
              pairs={[
                [
                  [0, 0.5],
                  [1, 0.5],
                ],
                [
                  [0.5, 0],
                  [0.5, 1],
                ],
              ]}
              color="var(--rule)"
            />
            {norms.map(({ p, color }) => (
              <Ball
                key={color}
                norm={minkowski(p)}
                centre={[0.5, 0.5]}
                radius={0.4}
                color={color}
                wash={color === BLUE ? 0.2 : 0}
              />
            ))}
          </Plane>
          <figcaption>
            The points at distance 1 from the centre: a diamond for l1, a circle for l2, a square
            for l∞, and yours in blue.
          </figcaption>
        </figure>
        <figure>
          <Chart
            label="The length of the all-ones vector against its dimensions"
            height={320}
            marginRight={44}
            x={{ type: 'log', label: 'Dimensions', ticks: [1, 10, 100, 1000], tickFormat: ',' }}
            y={{
              type: 'log',
              label: 'Length of (1, 1, …, 1)',
              ticks: [1, 10, 100, 1000],
              tickFormat: ',',
              grid: true,
            }}
            marks={curves.flatMap(({ name, color, points }) => [
              line(points, { stroke: color, strokeWidth: color === BLUE ? 3 : 1.5 }),
              text(points.slice(-1), { text: () => name, fill: color, dx: 6, textAnchor: 'start' }),
            ])}
          />
          <figcaption>
            In 1,000 dimensions, your p makes the all-ones vector{' '}
            <b>{curves[3].points.at(-1)?.[1].toLocaleString('en', { maximumFractionDigits: 2 })}</b>{' '}
            long.
          </figcaption>
        </figure>
      </div>
    </>
  )
}
