import { confusionMatrix } from '@nigh/estimators'
import type { VNode } from 'preact'
import { formatCount } from '../numbers.js'

/** A table with more rows than this is of no use to a reader. */
const MOST_LABELS = 100

interface Props {
  readonly actual: readonly (string | number)[]
  readonly predicted: readonly (string | number)[]
  readonly k: number
}

export function Confusion({ actual, predicted, k }: Props): VNode {
  const count = new Set(actual.concat(predicted)).size
  return (
    <>
      <h2>Confusion matrix</h2>
      {count <= MOST_LABELS ? (
        <>
          <p>Rows are the true labels, and columns are the predictions for k = {k}.</p>
          <Counts actual={actual} predicted={predicted} />
        </>
      ) : (
        <p>
          It is drawn for up to {MOST_LABELS} labels, and there are {formatCount(count)}.
        </p>
      )}
    </>
  )
}

function Counts({ actual, predicted }: Omit<Props, 'k'>): VNode {
  const { labels, counts } = confusionMatrix(actual, predicted)
  const worst = Math.max(1, ...counts.map((row, i) => Math.max(...row.with(i, 0))))
  const shade = (count: number): string =>
    `rgb(214 69 39 / ${(0.7 * Math.sqrt(count / worst)).toFixed(2)})`
  return (
    <div class="confusion">
      <table>
        <thead>
          <tr>
            <td />
            {labels.map((label) => (
              <th scope="col" key={label}>
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {counts.map((row, i) => (
            <tr key={labels[i]}>
              <th scope="row">{labels[i]}</th>
              {row.map((count, j) =>
                i === j ? (
                  <td key={labels[j]} class="right">
                    {count}
                  </td>
                ) : (
                  <td key={labels[j]} style={count ? { background: shade(count) } : undefined}>
                    {count || '·'}
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}
