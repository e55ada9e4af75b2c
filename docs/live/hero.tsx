import { classifier } from '@nigh/estimators'
import { kdTree } from '@nigh/indexes'
import { chebyshev, euclidean, manhattan } from '@nigh/vector'
import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { Classes } from './parts/classes.js'
import { spiral } from './parts/clouds.js'
import { Choice } from './parts/controls.js'
import { Ball, COLORS, Links, type Place, QueryPlane } from './parts/plane.js'

const METRICS = { Euclidean: euclidean, Manhattan: manhattan, Chebyshev: chebyshev }
const K = 30
const cloud = spiral(700, 4, 0.024)

export default function Hero(): VNode {
  const [name, setName] = useState<keyof typeof METRICS>('Euclidean')
  const [query, setQuery] = useState<Place>([0.74, 0.55])
  const model = useMemo(
    () => classifier(kdTree(METRICS[name], cloud.places), cloud.labels, { k: K }),
    [name],
  )
  const { prediction, neighbors } = model.explain(query)
  const places = neighbors.map(({ id }) => cloud.places[id])
  return (
    <>
      <QueryPlane label={`The ${K} nearest of 700 points`} query={query} onMove={setQuery} hovers>
        <Classes {...cloud} radius={0.0065} opacity={0.7} />
        <Ball
          norm={METRICS[name]}
          centre={query}
          radius={neighbors[K - 1].distance}
          color={COLORS[prediction as number]}
        />
        <Links pairs={places.map((place) => [query, place])} color="var(--vp-c-text-3)" />
        <Classes places={places} labels={neighbors.map(({ target }) => target)} radius={0.01} />
      </QueryPlane>
      <div class="controls">
        <Choice label="Distance" options={METRICS} value={name} onChange={setName} />
      </div>
    </>
  )
}
