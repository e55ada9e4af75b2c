import { classifier, errorRate, learnWeights, standardised } from '@nigh/estimators'
import { createIndex } from '@nigh/indexes'
import type { Distance } from '@nigh/metric-space'
import { euclidean, type Vector } from '@nigh/vector'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Pending, useAsync } from './parts/async.js'
import { Classes } from './parts/classes.js'
import { spiral, uniformPoints } from './parts/clouds.js'
import { percent, range, Slider } from './parts/controls.js'
import { Dots, Plane } from './parts/plane.js'

const [TRAINING, TESTING] = [300, 400]
const { places, labels } = spiral(TRAINING + TESTING, 2, 0.025)
const [known, actual] = [labels.slice(0, TRAINING), labels.slice(TRAINING)]
const tested = places.slice(TRAINING)

/** The test points' predicted labels, under each metric. */
async function compare(
  count: number,
  scale: number,
  signal: AbortSignal,
): Promise<[string, number[]][]> {
  const noise = uniformPoints(places.length, count, 3)
  const points = places.map((place, i) => [...place, ...noise[i].map((value) => scale * value)])
  const [training, testing] = [points.slice(0, TRAINING), points.slice(TRAINING)]
  const predict = (metric: Distance<Vector>): Promise<number[]> =>
    classifier(createIndex(metric, training), known, { k: 5 }).predictAll(testing, { signal })
  const learned = await learnWeights(euclidean, training, known, { steps: 100, signal })
  return [
    ['As given', await predict(euclidean)],
    ['Standardised', await predict(standardised(euclidean, training))],
    ['Learned weights', await predict(learned.metric)],
  ]
}

export default function Noise(): VNode {
  const [count, setCount] = useState(2)
  const [scale, setScale] = useState(10)
  const outcome = useAsync((signal) => compare(count, scale, signal), [count, scale])
  return (
    <>
      <div class="controls">
        <Slider label="Noisy features" steps={range(0, 8)} value={count} onChange={setCount} />
        <Slider
          label="Their range"
          steps={[0.1, 0.3, 1, 3, 10, 100, 1000]}
          unit="×"
          value={scale}
          onChange={setScale}
        />
      </div>
      <div class="panels">
        {outcome.value?.map(([title, predicted]) => (
          <figure key={title}>
            <Plane label={`${title}: the test points, coloured by prediction`}>
              <Dots
                places={tested.filter((_, i) => predicted[i] !== actual[i])}
                color="var(--red)"
                radius={0.022}
                opacity={0.45}
              />
              <Classes places={tested} labels={predicted} radius={0.011} />
            </Plane>
            <figcaption>
              <b>{title}:</b> <output>{percent(errorRate(actual, predicted))}</output> wrong
            </figcaption>
          </figure>
        )) ?? <Pending of={outcome} />}
      </div>
    </>
  )
}
