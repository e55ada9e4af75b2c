// What the command keeps in a model's file, besides the estimator.
import { readFile } from 'node:fs/promises'
import { InputError, reading } from '@nigh/datasets'
import { checkEncoding, coordinatesOf } from '@nigh/datasets/internal'
import { type LoadedModel, loadModel } from '@nigh/estimators'
import { load } from '@nigh/indexes'
import type { Label } from './lesson.js'
import { builtInMeasure, isPath, type Measure, measureNamed } from './metrics.js'
import type { Recipe } from './space.js'

export type About = Recipe & {
  readonly target: string
  /** A built-in distance's name, or else that of the user's own, which has to be given again. */
  readonly metric: string
  readonly hasOwnMetric: boolean
  /** What the training file calls a row, and each example's number there. */
  readonly unit: string
  readonly numbers: readonly number[]
}

export type Model = LoadedModel<unknown, Label> & {
  readonly about: About
  readonly measure: Measure
}

/** No name in the file is ever imported, so it can run no code. */
export async function readModel(path: string, metric?: string): Promise<Model> {
  const bytes = await reading(path, readFile(path))
  const own = metric === undefined ? undefined : await measureNamed(metric)
  let measure: Measure | undefined
  try {
    const loaded = loadModel<unknown, Label>(bytes, (saved, given) => {
      const about = checkAbout(given)
      if (about.hasOwnMetric && !(metric && isPath(metric)))
        throw new Error(
          `It was trained with a distance of your own, ${JSON.stringify(about.metric)}. Name its module again with --metric.`,
        )
      measure = own ?? builtInMeasure(about.metric)
      const index = load(saved, measure.distance)
      const first =
        index.size === about.numbers.length && index.size === index.nextId
          ? index.point(0)
          : undefined
      const width = 'text' in about ? undefined : coordinatesOf(about.encoding).flat().length
      const fits =
        width === undefined
          ? typeof first === 'string'
          : ArrayBuffer.isView(first) && (first as Float64Array).length === width
      if (!fits) throw new Error('Its points do not fit its columns')
      return index
    })
    return { ...loaded, measure } as Model
  } catch (cause) {
    throw new InputError(`${path}: ${(cause as Error).message}`, { cause })
  }
}

function checkAbout(given: unknown): About {
  const about = Object(given) as About
  const texts = [about.target, about.metric, about.unit, 'text' in about ? about.text : '']
  if (
    !texts.every((text) => typeof text === 'string') ||
    !Array.isArray(about.numbers) ||
    !about.numbers.every(Number.isInteger)
  )
    throw new Error(
      'This model was not written by nigh train, so it does not say what its columns are',
    )
  if (!('text' in about)) checkEncoding(about.encoding)
  return about
}
