// Runs every distance with its own k, and notes which of Euclidean distance's mistakes each puts right.
import type { Mnist } from '@nigh/datasets'
import type { Explanation } from '@nigh/estimators'
import { formatCount, formatShare, formatTable } from '@nigh/kit'
import { DISTANCE_NAMES, DISTANCES, type DistanceName } from './distances.js'
import { Evaluator } from './evaluate.js'
import { HEADLINE_ERRORS } from './published.js'
import type { Settings } from './settings.js'

export interface Entry {
  readonly distance: DistanceName
  readonly k: number
  readonly errors: number
  readonly total: number
  readonly shortlist?: number
  readonly shortlistErrors?: number
  readonly published?: number
  /** Images that Euclidean distance gets wrong and this one right, and the reverse. */
  readonly fixed: number
  readonly broken: number
  readonly seconds: number
}

/** What `--compare --json` prints. */
export interface Comparison {
  readonly data: string
  readonly trainingImages: number
  readonly results: readonly Entry[]
  readonly report?: string
}

/** A test image's neighbours by Euclidean distance, and by the distance that got it right. */
interface Fix {
  readonly image: number
  readonly before: Explanation<number>
  readonly after: Explanation<number>
}

export interface Outcome {
  readonly entry: Entry
  readonly fixes: readonly Fix[]
}

export const NEIGHBORS_SHOWN = 3
const FIXES_SHOWN = 12

export async function compare(
  data: Mnist,
  settings: Settings,
  isMnist: boolean,
): Promise<Outcome[]> {
  const { labels, count: total } = data.test
  const outcomes: Outcome[] = []
  let plain: Map<number, Explanation<number> | undefined> | undefined
  for (const distance of DISTANCE_NAMES) {
    const { k, shortlist } = DISTANCES[distance]
    const start = performance.now()
    const evaluator = await Evaluator.of(data, { ...settings, distance, ks: [k] })
    const { predictions } = (await evaluator.test()).best
    const seconds = (performance.now() - start) / 1000
    const explain = (images: number[]): Promise<Explanation<number>[]> =>
      settings.report ? evaluator.explain(images, NEIGHBORS_SHOWN) : Promise.resolve([])

    const wrong = [...labels.keys()].filter((image) => predictions[image] !== labels[image])
    // Euclidean distance comes first.
    if (!plain) {
      const explanations = await explain(wrong)
      plain = new Map(wrong.map((image, i) => [image, explanations[i]]))
    }
    const mistakes = plain
    const fixed = [...mistakes.keys()].filter((image) => predictions[image] === labels[image])
    const shown = fixed.filter((_, i) => i % Math.ceil(fixed.length / FIXES_SHOWN) === 0)
    outcomes.push({
      entry: {
        distance,
        k,
        errors: wrong.length,
        total,
        shortlist: shortlist?.length,
        shortlistErrors: (await evaluator.shortlister?.test())?.best.loss,
        published: isMnist ? HEADLINE_ERRORS[distance] : undefined,
        fixed: fixed.length,
        broken: wrong.filter((image) => !mistakes.has(image)).length,
        seconds,
      },
      fixes: (await explain(shown)).map((after, i) => ({
        image: shown[i],
        before: mistakes.get(shown[i]) as Explanation<number>,
        after,
      })),
    })
  }
  return outcomes
}

export const COMPARISON_HEAD = [
  'Distance',
  'k',
  'Errors',
  'Error rate',
  'Published',
  'Shortlist',
  'Its errors',
  'Seconds',
]

export function cellsOf({
  distance,
  k,
  errors,
  total,
  published,
  shortlist,
  shortlistErrors,
  seconds,
}: Entry): (string | number)[] {
  return [
    distance,
    k,
    errors,
    formatShare(errors, total),
    published ?? '',
    shortlist ?? '',
    shortlistErrors ?? '',
    seconds.toFixed(1),
  ]
}

export function formatComparison({ data, trainingImages, results, report }: Comparison): string {
  return [
    `${data}: ${formatCount(results[0].total)} test images against ${formatCount(trainingImages)} training images`,
    formatTable(COMPARISON_HEAD, results.map(cellsOf)),
    'A distance with a shortlist sees only that many training images, picked by a cheaper one.',
    ...(report ? [`The report is in ${report}`] : []),
  ].join('\n')
}
