import { resolve } from 'node:path'
import { loadMnist } from '@nigh/datasets'
import { checkWritable, writeWhole } from '@nigh/kit'
import { Evaluator } from './evaluate.js'
import { PUBLISHED_ERRORS } from './published.js'
import type { Settings } from './settings.js'
import { resultsOf, type Summary } from './summary.js'

export async function run(settings: Settings, folder?: string): Promise<Summary> {
  const { ks, distance, ties, validate, seed, report } = settings
  if (report) await checkWritable(report)
  const data = await loadMnist(folder)
  if (Math.max(...ks) > data.train.count)
    warn(`there are only ${data.train.count} training images, so a larger k uses them all`)
  if (seed !== undefined && (validate ?? 'loo') === 'loo')
    warn('--seed shuffles only for --validate holdout or 10-fold')

  const start = performance.now()
  const evaluator = new Evaluator(data, settings)
  const validation = validate && (await evaluator.validate(validate))
  const test = await evaluator.test()
  const seconds = (performance.now() - start) / 1000

  const name = folder ?? 'MNIST'
  const published = folder === undefined && distance === 'euclidean' ? PUBLISHED_ERRORS : undefined
  const tested = resultsOf(test, published)
  if (report) {
    // Only a report needs the libraries for charts and pictures, which are slow to load.
    const { renderReport } = await import('./page/report.js')
    const scores = { test, validation: validation ?? (await evaluator.validate('loo')) }
    await writeWhole(report, await renderReport(name, evaluator, scores, published))
  }
  return {
    data: name,
    distance,
    ties,
    trainingImages: data.train.count,
    seconds,
    validate,
    seed,
    results: validation ? resultsOf(validation) : tested,
    chosen: validation && tested.find(({ k }) => k === validation.best.settings.k),
    report: report && resolve(report),
  }
}

function warn(text: string): void {
  console.error(`warning: ${text}`)
}
