import { matchShapes, tangentDistance } from '@nigh/image'
import { createIndex } from '@nigh/indexes'
import { euclidean, type Vector } from '@nigh/vector'
import { barX, ruleX, text } from '@observablehq/plot'
import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { Pending, useAsync } from './parts/async.js'
import { Chart } from './parts/chart.js'
import { Button, percent, range, Slider } from './parts/controls.js'
import { type Digits, fetchDigits } from './parts/data.js'
import { Dots, Links, type Place, Plane } from './parts/plane.js'
import { Digit } from './parts/raster.js'
import { deform } from './parts/warp.js'
import { SIDE, TEST_DIGITS } from './subset.js'

const size = { width: SIDE, height: SIDE }
const DISTANCES = { Euclidean: euclidean, Tangent: tangentDistance(size) }

export default function Deformation(): VNode {
  const digits = useAsync(fetchDigits, [])
  return digits.value ? <Bench {...digits.value} /> : <Pending of={digits} />
}

function Bench({ train, test }: { readonly train: Digits; readonly test: Digits }): VNode {
  const [which, setWhich] = useState(1)
  const [shift, setShift] = useState(2.5)
  const [degrees, setDegrees] = useState(-5)
  const original = test.images.at(which) as Vector
  const moved = deform(original, shift, degrees)
  const indexes = useMemo(
    () => Object.values(DISTANCES).map((distance) => createIndex(distance, train.images)),
    [train],
  )
  // The distances have different units, so each is put beside its own nearest wrong answer.
  const rivals = useMemo(() => {
    const filter = (id: number): boolean => train.labels[id] !== test.labels[which]
    return indexes.map((index) => index.nearest(original, 1, { filter })[0].distance)
  }, [which])
  const bars = Object.entries(DISTANCES).map(([name, distance], i) => ({
    name,
    share: distance(original, moved) / rivals[i],
  }))
  return (
    <>
      <div class="controls">
        <Slider
          label="Shift"
          steps={range(-4, 4, 0.5)}
          unit=" px"
          value={shift}
          onChange={setShift}
        />
        <Slider
          label="Turn"
          steps={range(-40, 40, 5)}
          unit="°"
          value={degrees}
          onChange={setDegrees}
        />
        <Button label="Next digit" onClick={() => setWhich((which + 1) % TEST_DIGITS)} />
      </div>
      <div class="panels">
        <figure>
          <Digit image={original} label="The digit" />
          <figcaption>The digit</figcaption>
        </figure>
        <figure>
          <Digit image={moved} label="Its copy" />
          <figcaption>Its copy</figcaption>
        </figure>
        <Matches original={original} moved={moved} />
      </div>
      <div class="panels wide">
        <Chart
          label="The distance to the copy"
          height={130}
          marginTop={10}
          marginLeft={70}
          x={{ domain: [0, 2], clamp: true, ticks: 4, tickFormat: '.0%', label: null }}
          y={{ label: null }}
          marks={[
            barX(bars, {
              x: 'share',
              y: 'name',
              fill: ({ share }) => (share < 1 ? 'var(--blue)' : 'var(--red)'),
            }),
            ruleX([1], { strokeDasharray: '3 3' }),
            text(bars, {
              x: 2,
              y: 'name',
              text: ({ share }) => percent(share),
              textAnchor: 'end',
              dx: -4,
            }),
          ]}
        />
        <p class="note">
          Each bar is the distance to the copy, as a share of the distance to the nearest training
          image of <b>another digit</b>. Past the dashed line, that distance prefers the wrong digit
          to the copy.
        </p>
      </div>
    </>
  )
}

function Matches({
  original,
  moved,
}: {
  readonly original: Vector
  readonly moved: Vector
}): VNode {
  const { query, point, matches } = matchShapes(size, original, moved)
  const [from, to] = [query, point].map((outline) =>
    outline.map(([x, y]): Place => [(x + 0.5) / SIDE, (y + 0.5) / SIDE]),
  )
  return (
    <figure>
      <Plane label="The matches between the two outlines">
        <Links pairs={matches.map(([i, j]) => [from[i], to[j]])} color="var(--vp-c-text-3)" />
        <Dots places={from} color="var(--blue)" radius={0.009} />
        <Dots places={to} color="var(--gold)" radius={0.009} />
      </Plane>
      <figcaption>Shape context’s {matches.length} matches</figcaption>
    </figure>
  )
}
