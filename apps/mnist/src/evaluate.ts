import { InputError, type LabelledImages, type Mnist } from '@nigh/datasets'
import {
  classifier,
  type Explanation,
  errorCount,
  type Split,
  type Validation,
  validateClassifier,
} from '@nigh/estimators'
import { measureRecall } from '@nigh/indexes'
import { withProgressBar } from '@nigh/kit'
import type { Matrix, Vector } from '@nigh/vector'
import { DISTANCES } from './distances.js'
import { METHODS, type MethodName } from './methods.js'
import { buildModel, type Model } from './models.js'
import type { Settings } from './settings.js'

/** Each candidate's loss is its count of errors. */
export type Scores = Validation<number>

/** Asks questions of one model of the training images. One search serves every k. */
export class Evaluator {
  /** The same, for the shortlists alone. */
  readonly shortlister: Evaluator | undefined

  private constructor(
    readonly data: Mnist,
    readonly settings: Settings,
    private readonly model: Model,
  ) {
    this.shortlister = model.shortlister && new Evaluator(data, settings, model.shortlister)
  }

  static async of(data: Mnist, settings: Settings): Promise<Evaluator> {
    return new Evaluator(
      data,
      settings,
      await buildModel(data.train, DISTANCES[settings.distance], settings),
    )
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

  async test(ks = this.settings.ks, images = this.data.test): Promise<Scores> {
    const test = { points: await this.model.queriesOf(images), targets: images.labels }
    return this.score('Searching', ks, { test })
  }

  /** Of the test images' ten nearest, on a sample of them. */
  async recall(): Promise<number> {
    const { data, settings, model } = this
    const exact = await buildModel(data.train, DISTANCES[settings.distance], {})
    return measureRecall(model.searcher, exact.searcher, await model.queriesOf(data.test), {
      threads: settings.threads,
    })
  }

  async explain(testImages: readonly number[], k: number): Promise<Explanation<number>[]> {
    const { train, test } = this.data
    const rows = await this.model.queriesOf(test)
    const queries = testImages.map((image) => rows.at(image) as Vector)
    return classifier(this.model.searcher, train.labels, { k }).explainAll(queries, {
      threads: this.settings.threads,
    })
  }

  private score(
    title: string,
    k: readonly number[],
    on: { split: Split } | { test: { points: Matrix; targets: LabelledImages['labels'] } },
  ): Promise<Scores> {
    const { ties, threads } = this.settings
    const { searcher, points } = this.model
    const options = { ...on, k, ties, threads, points, loss: errorCount<number> }
    return withProgressBar(title, (onProgress) =>
      validateClassifier(searcher, this.data.train.labels, { ...options, onProgress }),
    )
  }
}
