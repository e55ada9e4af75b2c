// Error against k, as a chart and as a table.
import * as Plot from '@observablehq/plot'
import { parseHTML } from 'linkedom'
import type { VNode } from 'preact'
import { formatCount } from '../numbers.js'
import { formatScore, type Result } from '../results.js'

export interface Curve {
  readonly name: string
  readonly color: string
  readonly dashed?: boolean
  readonly results: readonly Result[]
}

interface Props {
  readonly curves: readonly Curve[]
  readonly chosen: number
}

const MOST_TICKS = 12

export function Curves({ curves, chosen }: Props): VNode {
  const ks = curves[0].results.map(({ k }) => k).sort((a, b) => a - b)
  return (
    <div class="curves">
      {ks.length > 1 && <figure dangerouslySetInnerHTML={{ __html: chart(curves, ks, chosen) }} />}
      <table>
        <thead>
          <tr>
            <th scope="col">k</th>
            {curves.map(({ name, color, dashed }) => (
              <th
                scope="col"
                key={name}
                style={{ borderBottom: `3px ${dashed ? 'dashed' : 'solid'} ${color}` }}
              >
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ks.map((k) => (
            <tr key={k} class={k === chosen ? 'chosen' : undefined}>
              <th scope="row">{k}</th>
              {curves.map(({ name, results }) => (
                <Cell key={name} result={results.find((result) => result.k === k)} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}

function Cell({ result }: { readonly result?: Result }): VNode {
  if (!result) return <td />
  return (
    <td>
      {formatScore(result)}{' '}
      {result.errors !== undefined && <small>{formatCount(result.errors)}</small>}
    </td>
  )
}

function chart(curves: readonly Curve[], ks: readonly number[], chosen: number): string {
  const marks = curves.flatMap(({ results, color, dashed }) => {
    const points = results
      .map(({ k, errors = 0, rmse, total }) => [k, rmse ?? (100 * errors) / total])
      .sort(([a], [b]) => a - b)
    return [
      Plot.line(points, {
        stroke: color,
        strokeWidth: 2,
        strokeDasharray: dashed ? '5 4' : undefined,
      }),
      Plot.dot(points, { fill: color, r: 3.5 }),
    ]
  })
  const label = curves[0].results[0].errors === undefined ? 'RMSE' : 'Error rate (%)'
  const isCrowded = ks.some((k, i) => (k - ks[i - 1]) * MOST_TICKS < ks[ks.length - 1] - ks[0])
  return Plot.plot({
    document: parseHTML('<html></html>').document,
    ariaLabel: `${label} against k. The table beside it has the same figures.`,
    width: 420,
    height: 300,
    marginTop: 30,
    marginLeft: 56,
    marginBottom: 38,
    x: {
      label: 'k',
      labelAnchor: 'center',
      labelArrow: false,
      inset: 14,
      tickFormat: 'd',
      ticks: isCrowded ? undefined : ks,
    },
    y: { label, labelArrow: false, grid: true, nice: true, inset: 8 },
    marks: [Plot.ruleX([chosen], { stroke: '#fdf0c8', strokeWidth: 22 }), ...marks],
  }).outerHTML
}
