import { InputError, type LabelledImages, type Mnist } from '@nigh/datasets'
import {
  classifier,
  type Explanation,
  errorCount,
  type Split,
  type Validation,
  validateClassifier,
} from '@nigh/estimators'
import { createIndex } from '@nigh/indexes'
import { withProgressBar } from '@nigh/kit'
import type { Index } from '@nigh/metric-space'
import { type Matrix, matrix, type Vector } from '@nigh/vector'
import { DISTANCES } from './distances.js'
import { METHODS, type MethodName } from './methods.js'
import type { Settings } from './settings.js'

/** Each candidate's loss is its count of errors. */
export type Scores = Validation<number>

export function rowsOf({ pixels, height, width }: LabelledImages): Matrix {
  return matrix(pixels, height * width)
}

/** Asks questions of one index of the training images. One search serves every k. */
export class Evaluator {
  private readonly index: Index<Vector>

  constructor(
    readonly data: Mnist,
    readonly settings: Settings,
  ) {
    this.index = createIndex(DISTANCES[settings.distance].distance, rowsOf(data.train))
  }

  validate(name: MethodName): Promise<Scores> {
    const { title, fewestImages, split } = METHODS[name]
    const { count } = this.data.train
    if (count < fewestImages)
      throw new InputError(
        `${title} validation needs ${fewestImages} training images, not ${count}`,
      )
    return this.score('Validating', this.settings.ks, { split: split(this.settings.seed) })
  }

  test(ks = this.settings.ks, images = this.data.test): Promise<Scores> {
    return this.score('Searching', ks, { test: { points: rowsOf(images), targets: images.labels } })
  }

  explain(testImages: readonly number[], k: number): Promise<Explanation<number>[]> {
    const { train, test } = this.data
    const rows = rowsOf(test)
    const queries = testImages.map((image) => rows.at(image) as Vector)
    return classifier(this.index, train.labels, { k }).explainAll(queries, {
      threads: this.settings.threads,
    })
  }

  private score(
    title: string,
    k: readonly number[],
    on: { split: Split } | { test: { points: Matrix; targets: LabelledImages['labels'] } },
  ): Promise<Scores> {
    const { ties, threads } = this.settings
    const options = { ...on, k, ties, threads, loss: errorCount<number> }
    return withProgressBar(title, (onProgress) =>
      validateClassifier(this.index, this.data.train.labels, { ...options, onProgress }),
    )
  }
}
