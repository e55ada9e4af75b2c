import {
  type BatchOptions,
  checkOptions,
  checkPoints,
  type Index,
  type Points,
  type Searcher,
} from '@nigh/metric-space'
import { type Amount, Average, type Estimate, type Quantity } from './average.js'
import {
  type Answer,
  type BatchEstimator,
  Estimator,
  type EstimatorOptions,
  type Learner,
  type SingleEstimator,
} from './estimator.js'
import { recorded } from './origins.js'
import type { Panel } from './panel.js'
import { checkSearcher, type SingleSearcher } from './reach.js'
import type { Targets } from './targets.js'

export type RegressorOptions = EstimatorOptions

export interface BatchRegressor<
  T,
  Target extends Quantity,
  Id = number,
  Prediction = Estimate<Target>,
> extends BatchEstimator<T, Estimate<Target>, Id, Prediction> {
  /** `predictAll` with no array for each query: it writes their numbers in a row, and NaN for undefined. */
  predictInto(
    out: Float64Array | Float32Array,
    queries: Points<T>,
    options?: BatchOptions<Id>,
  ): Promise<void>
}

export interface FixedRegressor<
  T,
  Target extends Quantity,
  Id = number,
  Prediction = Estimate<Target>,
> extends BatchRegressor<T, Target, Id, Prediction>,
    SingleEstimator<T, Estimate<Target>, Id, Prediction> {}

export interface Regressor<T, Target extends Quantity, Prediction = Estimate<Target>>
  extends FixedRegressor<T, Target, number, Prediction>,
    Learner<T, Target extends number ? number : ArrayLike<number>> {}

/** Predicts the weighted mean of the nearest examples' targets, which are numbers or vectors. */
export function regressor<T>(
  index: Index<T>,
  targets?: readonly [],
  options?: RegressorOptions,
): Regressor<T, Quantity, number | number[] | undefined>
export function regressor<
  T,
  Target extends Quantity,
  Radius extends number | undefined = undefined,
>(
  index: Index<T>,
  targets: Targets<Target>,
  options?: RegressorOptions & { readonly radius?: Radius },
): Regressor<T, Target, Answer<Estimate<Target>, Radius>>
export function regressor<
  T,
  Target extends Quantity,
  Id,
  Radius extends number | undefined = undefined,
>(
  searcher: SingleSearcher<T, Id>,
  targets: Targets<Target, Id>,
  options?: RegressorOptions & { readonly radius?: Radius },
): FixedRegressor<T, Target, Id, Answer<Estimate<Target>, Radius>>
export function regressor<
  T,
  Target extends Quantity,
  Id,
  Radius extends number | undefined = undefined,
>(
  searcher: Searcher<T, Id>,
  targets: Targets<Target, Id>,
  options?: RegressorOptions & { readonly radius?: Radius },
): BatchRegressor<T, Target, Id, Answer<Estimate<Target>, Radius>>
export function regressor<T, Id>(
  searcher: Searcher<T, Id>,
  targets: Targets<Quantity, Id> = [],
  options: RegressorOptions = {},
): unknown {
  checkSearcher(searcher, 'regressor')
  checkOptions(options, ['k', 'radius', 'weights'], 'regressor')
  const average = new Average()
  const estimator = new Estimator(searcher, targets, average, options)

  const predictInto: BatchRegressor<T, Quantity, Id>['predictInto'] = async (
    out,
    queries,
    batch,
  ) => {
    checkPoints(queries, 'queries')
    if (!(out instanceof Float64Array || out instanceof Float32Array))
      throw new TypeError('predictInto takes a Float64Array or a Float32Array, then the queries')
    const width = out.length / queries.length
    function write(panel: Panel<Amount, Id>, query: number): void {
      if (width !== (average.width ?? width)) {
        const needed = queries.length * (average.width as number)
        throw new RangeError(`The predictions are ${needed} numbers, but out has ${out.length}`)
      }
      if (panel.total > 0) average.write(panel, out, query * width)
      else {
        estimator.abstain(panel, query)
        out.fill(Number.NaN, query * width, (query + 1) * width)
      }
    }
    function repeat(query: number, earlier: number): void {
      for (let i = 0; i < width; i++) out[query * width + i] = out[earlier * width + i]
    }
    await estimator.each(queries, write, batch, { repeat })
  }

  return recorded({ ...estimator.methods(), predictInto }, 'regressor', estimator, options)
}
