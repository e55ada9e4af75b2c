import { hellinger, jensenShannon, kl, totalVariation } from '@nigh/divergence'
import { identity, type Law, nonNegativity, symmetry, triangleInequality } from '@nigh/laws'
import { symmetrise } from '@nigh/metric-space'
import fc from 'fast-check'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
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

function counterexampleTo({ check }: Law): string | undefined {
  try {
    check()
  } catch (error) {
    return (error as Error).message
  }
}

export default function Axioms(): VNode {
  const [name, setName] = useState<keyof typeof DISTANCES>('KL')
  const [seed, setSeed] = useState(0)
  return (
    <>
      <div class="controls">
        <Choice label="Distance" options={DISTANCES} value={name} onChange={setName} />
        <Button label="Try other samples" onClick={() => setSeed(seed + 1)} />
      </div>
      {Object.entries(AXIOMS).map(([title, axiom]) => {
        const found = counterexampleTo(axiom(DISTANCES[name], distributions, { seed, runs: RUNS }))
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
      })}
    </>
  )
}
