// What the command prints.
import type { Ties } from '@nigh/estimators'
import { formatCount, formatResults, formatShare, TIE_RULES } from '@nigh/kit'
import { DISTANCES, type DistanceName } from './distances.js'
import type { Scores } from './evaluate.js'
import { METHODS, type MethodName } from './methods.js'
import type { Published } from './published.js'
import { STRUCTURES, type StructureName } from './structures.js'

export interface Result {
  readonly k: number
  readonly errors: number
  readonly total: number
  readonly foldErrors?: readonly number[]
  readonly published?: number
  /** Those of a vote among the shortlist's own first k. */
  readonly shortlistErrors?: number
}

/** What `--json` prints. */
export interface Summary {
  readonly data: string
  readonly distance: DistanceName
  readonly ties: Ties
  readonly trainingImages: number
  readonly seconds: number
  readonly validate?: MethodName
  readonly seed?: number
  readonly shortlist?: number
  readonly index?: StructureName
  /** The share of the true ten nearest that the index finds. */
  readonly recall?: number
  /** The errors that the distance is known by, where they are not known for each k. */
  readonly published?: number
  /** From validation if there is any, or else from the test images. */
  readonly results: readonly Result[]
  /** The test errors of the k that validation picked. */
  readonly chosen?: Result
  readonly report?: string
}

const MOST_FOLDS_LISTED = 10

export function resultsOf({ candidates, actual }: Scores, published?: Published): Result[] {
  return candidates.map(({ settings, loss, foldLosses }) => ({
    k: settings.k as number,
    errors: loss,
    total: actual.length,
    foldErrors:
      foldLosses.length > 1 && foldLosses.length <= MOST_FOLDS_LISTED ? foldLosses : undefined,
    published: published?.get(settings.k as number),
  }))
}

export function formatSummary(summary: Summary): string {
  const { data, distance, ties, trainingImages, seconds, validate, results, chosen, report } =
    summary
  const compared = results.some(({ published }) => published !== undefined)
  const { shortlist, index, recall = 1, published: known } = summary
  const { title, shortlist: source } = DISTANCES[distance]
  const table = compared
    ? formatResults(results, ['Published errors', ({ published }) => published])
    : formatResults(
        results,
        source && ["The shortlist's own errors", ({ shortlistErrors }) => shortlistErrors],
      )
  const [tested, trained] = [results[0].total, trainingImages].map(formatCount)
  const subject = validate
    ? `${METHODS[validate].title} validation on ${tested} of the ${trained} training images`
    : `${tested} test images against ${trained} training images`
  return [
    `${data}: ${subject}, by ${title}`,
    table,
    chosen &&
      `That picks k = ${chosen.k}, which gets ${formatCount(chosen.errors)} of the ${formatCount(chosen.total)} test images wrong: ${formatShare(chosen.errors, chosen.total)}.`,
    `A tied vote goes to ${TIE_RULES[ties]}.${compared ? ' The published rule is not known.' : ''}`,
    source &&
      `It re-ranks a shortlist of ${shortlist}, found by ${source.features} of deskewed images.`,
    known && `The published figure, with other settings, is ${known} test errors.`,
    index && `${STRUCTURES[index].title} finds ${formatShare(recall, 1)} of the ten nearest.`,
    `Indexed and searched${source || (index && 'isApproximate' in STRUCTURES[index]) ? '' : ', exactly,'} in ${seconds.toFixed(2)} s.`,
    report && `The report is in ${report}`,
  ]
    .filter(Boolean)
    .join('\n')
}
