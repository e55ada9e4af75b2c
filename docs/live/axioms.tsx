import { hellinger, jensenShannon, kl, totalVariation } from '@nigh/divergence'
import { identity, type Law, nonNegativity, symmetry, triangleInequality } from '@nigh/laws'
import { symmetrise } from '@nigh/metric-space'
import * as fc from 'fast-check'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Pending, useAsync } from './parts/async.js'
import { Button, Choice } from './parts/controls.js'

const DISTANCES = {
  KL: kl,
  'Symmetrised KL': symmetrise(kl),
  'Jensen-Shannon': jensenShannon,
  Hellinger: hellinger,
  'Total variation': totalVariation,
}

const AXIOMS = {
  'Never negative': nonNegativity,
  'Zero only for equal points': identity,
  Symmetric: symmetry,
  'The triangle inequality': triangleInequality,
}

const RUNS = 200

/** Distributions over three outcomes, in tenths. */
const distributions = fc
  .tuple(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 8 }))
  .filter(([a, b]) => a + b < 10)
  .map(([a, b]) => [a / 10, b / 10, (10 - a - b) / 10])

async function counterexampleTo({ check }: Law): Promise<string | undefined> {
  try {
    await check()
  } catch (error) {
    return (error as Error).message
  }
}

export default function Axioms(): VNode {
  const [name, setName] = useState<keyof typeof DISTANCES>('KL')
  const [seed, setSeed] = useState(0)
  const outcome = useAsync(() => {
    const laws = Object.values(AXIOMS).map((axiom) =>
      axiom(DISTANCES[name], distributions, { seed, runs: RUNS }),
    )
    return Promise.all(laws.map(counterexampleTo))
  }, [name, seed])
  return (
    <>
      <div class="controls">
        <Choice label="Distance" options={DISTANCES} value={name} onChange={setName} />
        <Button label="Try other samples" onClick={() => setSeed(seed + 1)} />
      </div>
      {outcome.value?.map((found, i) => {
        const title = Object.keys(AXIOMS)[i]
        return (
          <div key={title} class="result">
            <b>{title}:</b>{' '}
            {found ? (
              <span class="broken">✗ refuted</span>
            ) : (
              <span class="holds">✓ held in {RUNS} samples</span>
            )}
            {found && <pre>{found}</pre>}
          </div>
        )
      }) ?? <Pending of={outcome} />}
    </>
  )
}
