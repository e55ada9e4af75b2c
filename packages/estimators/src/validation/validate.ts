import { checkOptions } from '@nigh/metric-space'
import { Average, type Estimate, type Quantity } from '../average.js'
import { Ballot } from '../ballot.js'
import { readClassWeights } from '../class-weights.js'
import type { VoteOptions } from '../classifier.js'
import type { Targets } from '../targets.js'
import type { OneOrMore } from './candidates.js'
import type { Source } from './source.js'
import { classification, regression } from './tasks.js'
import { runTrial, type Validation, type ValidationOptions } from './trial.js'

const OPTIONS = [
  ...['k', 'radius', 'weights', 'split', 'test', 'loss', 'points', 'ids'],
  ...['signal', 'onProgress', 'threads'],
]

type Radii = OneOrMore<number> | undefined

/** Scores every candidate classifier on examples that it has not seen, all from the same search. */
export function validateClassifier<T, Label, Id = number, Radius extends Radii = undefined>(
  source: Source<T, NoInfer<Label>, Id>,
  labels: Targets<Label, Id>,
  options?: ValidationOptions<T, Label, Id> & VoteOptions<Label> & { readonly radius?: Radius },
): Promise<Validation<Label, Id, Radius>>
export async function validateClassifier<T, Label, Id>(
  source: Source<T, Label, Id>,
  labels: Targets<Label, Id>,
  options: ValidationOptions<T, Label, Id> & VoteOptions<Label> = {},
): Promise<Validation<Label, Id>> {
  checkOptions(options, [...OPTIONS, 'ties', 'classWeights'], 'validateClassifier')
  const task = classification(
    new Ballot<Label>(options.ties),
    readClassWeights(options.classWeights),
  )
  return runTrial(task, source, labels, options, 'validateClassifier')
}

/** Scores every candidate regressor on examples that it has not seen, all from the same search. */
export function validateRegressor<
  T,
  Target extends Quantity,
  Id = number,
  Radius extends Radii = undefined,
>(
  source: Source<T, Estimate<NoInfer<Target>>, Id>,
  targets: Targets<Target, Id>,
  options?: ValidationOptions<T, Target, Id, Estimate<Target>> & { readonly radius?: Radius },
): Promise<Validation<Estimate<Target>, Id, Radius>>
export async function validateRegressor<T, Id>(
  source: Source<T, never, Id>,
  targets: Targets<Quantity, Id>,
  options: ValidationOptions<T, Quantity, Id, never> = {},
): Promise<Validation<Quantity, Id>> {
  checkOptions(options, OPTIONS, 'validateRegressor')
  const [from, trial] = [
    source as Source<T, Quantity, Id>,
    options as ValidationOptions<T, Quantity, Id>,
  ]
  return runTrial(regression(new Average()), from, targets, trial, 'validateRegressor')
}
