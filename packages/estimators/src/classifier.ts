import {
  type BatchOptions,
  checkOptions,
  type Index,
  type Points,
  type Searcher,
  type SearchOptions,
} from '@nigh/metric-space'
import { Ballot, type Class, type Ties } from './ballot.js'
import { type ClassWeights, readClassWeights } from './class-weights.js'
import { countsOf } from './counts.js'
import {
  type Answer,
  type BatchEstimator,
  Estimator,
  type EstimatorOptions,
  type Learner,
  type SingleEstimator,
} from './estimator.js'
import { lazyForVotes } from './foregone.js'
import { recorded } from './origins.js'
import { checkSearcher, type SingleSearcher } from './reach.js'
import type { Targets } from './targets.js'

export interface VoteOptions<Label> {
  /** `nearest` by default. */
  readonly ties?: Ties
  readonly classWeights?: ClassWeights<Label>
}

export interface ClassifierOptions<Label> extends EstimatorOptions, VoteOptions<Label> {}

export interface BatchClassifier<T, Label, Id = number, Prediction = Label>
  extends BatchEstimator<T, Label, Id, Prediction> {
  probabilitiesAll(queries: Points<T>, options?: BatchOptions<Id>): Promise<Map<Label, number>[]>
}

export interface FixedClassifier<T, Label, Id = number, Prediction = Label>
  extends BatchClassifier<T, Label, Id, Prediction>,
    SingleEstimator<T, Label, Id, Prediction> {
  /** The share of the vote for each class that got any, the prediction first. */
  probabilities(query: T, options?: SearchOptions<Id>): Map<Label, number>
}

export interface Classifier<T, Label, Prediction = Label>
  extends FixedClassifier<T, Label, number, Prediction>,
    Learner<T, Label> {}

/** Labels a query by a vote of its nearest examples. Labels are told apart as a Map's keys are. */
export function classifier<T>(
  index: Index<T>,
  labels?: readonly [],
  options?: ClassifierOptions<unknown>,
): Classifier<T, unknown>
export function classifier<T, Label, Radius extends number | undefined = undefined>(
  index: Index<T>,
  labels: Targets<Label>,
  options?: ClassifierOptions<NoInfer<Label>> & { readonly radius?: Radius },
): Classifier<T, Label, Answer<Label, Radius>>
export function classifier<T, Label, Id, Radius extends number | undefined = undefined>(
  searcher: SingleSearcher<T, Id>,
  labels: Targets<Label, Id>,
  options?: ClassifierOptions<NoInfer<Label>> & { readonly radius?: Radius },
): FixedClassifier<T, Label, Id, Answer<Label, Radius>>
export function classifier<T, Label, Id, Radius extends number | undefined = undefined>(
  searcher: Searcher<T, Id>,
  labels: Targets<Label, Id>,
  options?: ClassifierOptions<NoInfer<Label>> & { readonly radius?: Radius },
): BatchClassifier<T, Label, Id, Answer<Label, Radius>>
export function classifier<T, Label, Id>(
  searcher: Searcher<T, Id>,
  labels: Targets<Label, Id> = [],
  options: ClassifierOptions<Label> = {},
): FixedClassifier<T, Label, Id, Label | undefined> {
  checkSearcher(searcher, 'classifier')
  checkOptions(options, ['k', 'radius', 'weights', 'ties', 'classWeights'], 'classifier')
  const ballot = new Ballot<Label>(options.ties)
  const estimator = new Estimator(searcher, labels, ballot, options)
  const weigher = readClassWeights(options.classWeights)
  estimator.lazy = lazyForVotes(searcher, (id) => estimator.table.get(id), [estimator], !weigher)
  if (weigher) {
    const sizes = countsOf(options.classWeights === 'balanced' ? examplesOf() : [])
    estimator.bias = {
      factor(lasting) {
        const seen = lasting ? new Map(sizes) : sizes
        return weigher((of) => seen.get(of) ?? 0)
      },
      count: (of, change) => sizes.set(of, (sizes.get(of) ?? 0) + change),
    }
  }

  function examplesOf(): Class<Label>[] {
    const ids = searcher.ids?.() ?? estimator.table.ids()
    if (ids) return ids.map((id) => estimator.table.get(id))
    throw new TypeError(
      "To be 'balanced', the labels of this searcher must be a list or a Map. For a table, weigh by targets.counts().",
    )
  }

  const shares = ballot.shares.bind(ballot)
  const model: FixedClassifier<T, Label, Id, Label | undefined> = {
    ...estimator.methods(),
    probabilities: (query, options) => estimator.one(query, shares, options),
    probabilitiesAll: (queries, options) => estimator.all(queries, shares, options),
  }
  return recorded(model, 'classifier', estimator, options)
}
