// The ways to score k on the training images alone.
import { holdOut, kFold, leaveOneOut, type Split } from '@nigh/estimators'

interface Method {
  /** As a sentence has it. */
  readonly title: string
  readonly fewestImages: number
  split(seed?: number): Split
}

export const METHODS = {
  loo: { title: 'leave-one-out', fewestImages: 2, split: () => leaveOneOut },
  holdout: { title: 'hold-out', fewestImages: 2, split: (seed) => holdOut(0.1, { seed }) },
  '10-fold': { title: 'ten-fold', fewestImages: 10, split: (seed) => kFold(10, { seed }) },
} satisfies Record<string, Method>

export type MethodName = keyof typeof METHODS

export const METHOD_NAMES = Object.keys(METHODS) as MethodName[]

/** A report validates unasked, and gives a distance that needs a shortlist a tenth of the work. */
export function methodOf(settings: { validate?: MethodName; shortlist?: number }): MethodName {
  return settings.validate ?? (settings.shortlist ? 'holdout' : 'loo')
}
