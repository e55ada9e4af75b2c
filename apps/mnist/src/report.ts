import type { Ties } from '@nigh/estimators'
import Table from 'cli-table3'
import { DISTANCES } from './distances.js'
import type { Score } from './evaluate.js'

/** What `--json` prints. */
export interface Report {
  readonly data: string
  readonly distance: string
  readonly ties: Ties
  readonly trainingImages: number
  readonly seconds: number
  readonly results: readonly (Score & { readonly published?: number })[]
}

const TIE_RULES: Readonly<Record<Ties, string>> = {
  nearest: 'the class with the nearest member',
  lowest: 'the lowest label',
}

export function formatReport(report: Report): string {
  const { data, distance, ties, trainingImages, seconds, results } = report
  const title = DISTANCES.find(({ name }) => name === distance)?.title
  const compared = results.some(({ published }) => published !== undefined)
  const head = ['k', 'Errors', 'Error rate', ...(compared ? ['Published errors'] : [])]
  const style = { head: [], border: [], compact: true }
  const table = new Table({ head, colAligns: head.map(() => 'right'), style })
  for (const { k, errors, total, published = '' } of results) {
    table.push(
      [k, errors, `${((100 * errors) / total).toFixed(2)}%`, published].slice(0, head.length),
    )
  }
  const [tested, trained] = [results[0].total, trainingImages].map((count) =>
    count.toLocaleString('en'),
  )
  return [
    `${data}: ${tested} test images against ${trained} training images, by ${title} distance`,
    table.toString(),
    `A tied vote goes to ${TIE_RULES[ties]}.${compared ? ' The published rule is not known.' : ''}`,
    `Indexed and searched, exactly, in ${seconds.toFixed(2)} s.`,
  ].join('\n')
}
