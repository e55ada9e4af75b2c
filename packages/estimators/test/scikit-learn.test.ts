import { readFileSync } from 'node:fs'
import { createIndex } from '@nigh/indexes'
import { euclidean, minkowski } from '@nigh/vector'
import { describe, expect, it } from 'vitest'
import * as nigh from '../src/index.js'
import { expectNear } from './data.js'

const { cases } = JSON.parse(readFileSync(new URL('fixtures/peers.json', import.meta.url), 'utf8'))
const WEIGHTS = {
  uniform: nigh.uniform,
  inverse: nigh.inverseDistance(),
  gaussian: nigh.gaussian(2),
}
const SCALINGS = { standardised: nigh.standardised, rangeScaled: nigh.rangeScaled }
const SCORES = { rmse: nigh.rmse, mae: nigh.mae, r2: nigh.r2 }
const SPLITS = {
  folds: nigh.kFold(5),
  stratified: nigh.kFold(4, { stratified: true }),
  loo: nigh.leaveOneOut,
}

/** The scaling is fitted in each fold, as in a pipeline. */
function sourceFor(scaling, points) {
  if (scaling === 'none') return [createIndex(euclidean, points), {}]
  return [(part) => createIndex(SCALINGS[scaling](euclidean, part), part), { points }]
}

describe.each(cases.filter(({ task }) => task === 'classify'))('classification %#', (given) => {
  const { points, targets, queries, models, validations, scores } = given

  it('predicts the same labels and shares', async () => {
    for (const { k, radius, p, weights, predictions, shares } of models) {
      const options = { k, radius, weights: WEIGHTS[weights], ties: 'lowest' }
      const model = nigh.classifier(createIndex(minkowski(p), points), targets, options)
      expect(await model.predictAll(queries)).toEqual(predictions)
      expect(queries.map((query) => model.predict(query))).toEqual(predictions)
      const found = await model.probabilitiesAll(queries)
      expectNear(
        found.map((of) => [0, 1, 2].map((label) => of.get(label) ?? 0)),
        shares,
      )
    }
  })

  it('validates on the same folds with the same result', async () => {
    for (const { split, scaling, predictions, foldScores } of validations) {
      const [source, own] = sourceFor(scaling, points)
      const options = { ...own, k: 4, split: SPLITS[split], ties: 'lowest' }
      const { best } = await nigh.validateClassifier(source, targets, options)
      expect(best.predictions, `${split} ${scaling}`).toEqual(predictions)
      expectNear(
        best.foldLosses,
        foldScores.map((score) => 1 - score),
      )
      expectNear(best.meanLoss, 1 - foldScores.reduce((a, b) => a + b) / foldScores.length)
    }
  })

  it('scores the same', () => {
    const { actual, predicted } = scores
    const { classes, macro, weighted } = nigh.classScores(actual, predicted)
    const names = ['precision', 'recall', 'f1']
    expectNear(nigh.errorRate(actual, predicted), 1 - scores.accuracy)
    expect(nigh.confusionMatrix(actual, predicted)).toEqual({
      labels: [0, 1, 2],
      counts: scores.confusion,
    })
    expectNear(
      names.map((name) => [...classes.values()].map((of) => of[name])),
      scores.classes,
    )
    expectNear(
      [macro, weighted].map((of) => names.map((name) => of[name])),
      [scores.macro, scores.weighted],
    )
  })
})

describe.each(cases.filter(({ task }) => task === 'regress'))('regression %#', (given) => {
  const { points, targets, queries, models, validations, scores } = given

  it('predicts the same values', async () => {
    for (const { k, radius, p, weights, predictions } of models) {
      const options = { k: k === points.length ? 'all' : k, radius, weights: WEIGHTS[weights] }
      const model = nigh.regressor(createIndex(minkowski(p), points), targets, options)
      expectNear(await model.predictAll(queries), predictions)
      expectNear(
        queries.map((query) => model.predict(query)),
        predictions,
      )
    }
  })

  it('validates on the same folds with the same result', async () => {
    for (const { split, scaling, predictions, foldScores } of validations) {
      const [source, own] = sourceFor(scaling, points)
      const { best } = await nigh.validateRegressor(source, targets, {
        ...own,
        k: 4,
        split: SPLITS[split],
      })
      expectNear(best.predictions, predictions, `${split} ${scaling}`)
      expectNear(
        best.foldLosses,
        foldScores.map((score) => -score),
      )
    }
  })

  it.each(Object.keys(SCORES))('gives the same %s', (name) => {
    expectNear(SCORES[name](scores.actual, scores.predicted), scores[name])
  })
})
