import type { ConfusionMatrix } from '@nigh/estimators'
import type { VNode } from 'preact'

export function Confusion({ labels, counts }: ConfusionMatrix<number>): VNode {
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
