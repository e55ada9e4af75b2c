import { classifier, leaveOneOut, validateClassifier } from '@nigh/estimators'
import { createIndex } from '@nigh/indexes'
import { euclidean } from '@nigh/vector'
import { dot, line } from '@observablehq/plot'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Pending, useAsync } from './parts/async.js'
import { Chart } from './parts/chart.js'
import { Classes } from './parts/classes.js'
import { spiral } from './parts/clouds.js'
import { percent, range, Slider } from './parts/controls.js'
import { type Place, Plane } from './parts/plane.js'

const KS = [1, 3, 5, 9, 15, 25, 41, 65, 101, 151]
const { places, labels } = spiral(300, 3, 0.05)
const index = createIndex(euclidean, places)
const ticks = range(0.01, 0.99, 0.02)
const grid = ticks.flatMap((y) => ticks.map((x): Place => [x, y]))

export default function ChoosingK(): VNode {
  const [k, setK] = useState(1)
  const regions = useAsync(
    (signal) => classifier(index, labels, { k }).predictAll(grid, { signal }),
    [k],
  )
  const scores = useAsync(
    () => validateClassifier(index, labels, { k: KS, split: leaveOneOut }),
    [],
  )
  if (!scores.value || !regions.value) return <Pending of={scores.value ? regions : scores} />
  const { candidates, best } = scores.value
  const curve = candidates.map(({ loss }, i) => [KS[i], loss])
  const current = curve[KS.indexOf(k)]
  return (
    <>
      <div class="controls">
        <Slider label="k" steps={KS} value={k} onChange={setK} />
      </div>
      <div class="panels wide">
        <figure>
          <Plane label="The class that each place is given">
            <Classes places={grid} labels={regions.value} radius={0.01} opacity={0.25} />
            <Classes places={places} labels={labels} radius={0.009} />
          </Plane>
          <figcaption>The examples, over the class that each place is given.</figcaption>
        </figure>
        <figure>
          <Chart
            label="Error against k"
            height={320}
            x={{ type: 'log', label: 'k', ticks: [1, 3, 10, 30, 100], tickFormat: ',' }}
            y={{
              label: 'Leave-one-out error',
              tickFormat: '.0%',
              grid: true,
              zero: true,
              ticks: 5,
            }}
            marks={[
              line(curve, { stroke: 'var(--blue)', strokeWidth: 2 }),
              dot([current], { fill: 'var(--blue)', r: 6 }),
            ]}
          />
          <figcaption>
            This k gets <b>{percent(current[1])}</b> wrong. The best, {best.settings.k}, gets{' '}
            {percent(best.loss)}.
          </figcaption>
        </figure>
      </div>
    </>
  )
}
