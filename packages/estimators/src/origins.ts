// What each model was made from, kept out of its sight for `saveModel`.
import type { ClassifierOptions } from './classifier.js'
import type { Estimator } from './estimator.js'

export interface Origin {
  readonly kind: 'classifier' | 'regressor'
  readonly estimator: Estimator<unknown, unknown, unknown, unknown>
  readonly options: ClassifierOptions<unknown>
}

const origins = /* @__PURE__ */ new WeakMap<object, Origin>()

export function recorded<Model extends object, Label>(
  model: Model,
  kind: Origin['kind'],
  estimator: object,
  options: ClassifierOptions<Label>,
): Model {
  const { classWeights } = options
  const own = {
    ...options,
    classWeights: classWeights instanceof Map ? new Map(classWeights) : classWeights,
  }
  origins.set(model, { kind, estimator, options: own } as Origin)
  return model
}

export function originOf(model: unknown): Origin | undefined {
  return origins.get(Object(model))
}
