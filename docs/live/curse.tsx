import { kdTree } from '@nigh/indexes'
import { euclidean } from '@nigh/vector'
import { binX, dot, line, rectY, ruleY } from '@observablehq/plot'
import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { Chart } from './parts/chart.js'
import { uniformPoints } from './parts/clouds.js'
import { percent, Slider } from './parts/controls.js'

const DIMENSIONS = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 64, 128]
const [POINTS, QUERIES] = [4000, 20]

interface Study {
  readonly dimensions: number
  /** From the first query to each point, as a share of the farthest. */
  readonly spread: number[]
  /** The share of the points that a k-d tree looks at. */
  readonly visits: number
}

function study(dimensions: number): Study {
  const [points, queries] = [
    uniformPoints(POINTS, dimensions, 1),
    uniformPoints(QUERIES, dimensions, 2),
  ]
  const tree = kdTree(euclidean, points, { leafSize: 8 })
  const looked = queries.reduce((sum, query) => sum + tree.trace(query, 1).distances, 0)
  const distances = points.map((point) => euclidean(queries[0], point))
  const farthest = Math.max(...distances)
  return {
    dimensions,
    spread: distances.map((each) => each / farthest),
    visits: looked / QUERIES / POINTS,
  }
}

export default function Curse(): VNode {
  const [dimensions, setDimensions] = useState(8)
  const studies = useMemo(() => DIMENSIONS.map(study), [])
  const current = studies[DIMENSIONS.indexOf(dimensions)]
  const place = { x: 'dimensions', y: 'visits' }
  return (
    <>
      <div class="controls">
        <Slider label="Dimensions" steps={DIMENSIONS} value={dimensions} onChange={setDimensions} />
      </div>
      <div class="panels wide">
        <figure>
          <Chart
            label="A histogram of the distances from one query"
            x={{
              domain: [0, 1],
              label: 'Distance, as a share of the farthest',
              tickFormat: '.0%',
              ticks: 5,
            }}
            y={{ label: 'Points', grid: true, ticks: 5 }}
            marks={[
              rectY(current.spread, {
                ...binX({ y: 'count' }, { domain: [0, 1], thresholds: 50 }),
                fill: 'var(--blue)',
              }),
              ruleY([0]),
            ]}
          />
          <figcaption>
            The nearest point is <b>{percent(Math.min(...current.spread))}</b> as far as the
            farthest.
          </figcaption>
        </figure>
        <figure>
          <Chart
            label="The share of the points that a k-d tree looks at, against dimensions"
            x={{ type: 'log', base: 2, label: 'Dimensions', tickFormat: ',' }}
            y={{
              domain: [0, 1],
              label: 'Points looked at',
              tickFormat: '.0%',
              grid: true,
              ticks: 5,
            }}
            marks={[
              line(studies, { ...place, stroke: 'var(--gold)', strokeWidth: 2 }),
              dot([current], { ...place, fill: 'var(--gold)', r: 6 }),
            ]}
          />
          <figcaption>
            To find it, a k-d tree looks at <b>{percent(current.visits)}</b> of the points.
          </figcaption>
        </figure>
      </div>
    </>
  )
}
