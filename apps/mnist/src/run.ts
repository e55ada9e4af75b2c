import { resolve } from 'node:path'
import { loadMnist, type Mnist } from '@nigh/datasets'
import { checkWritable, writeWhole } from '@nigh/kit'
import { type Comparison, compare } from './compare.js'
import { Evaluator } from './evaluate.js'
import { methodOf } from './methods.js'
import { HEADLINE_ERRORS, PUBLISHED_ERRORS } from './published.js'
import type { Settings } from './settings.js'
import { firstImages } from './subset.js'
import { resultsOf, type Summary } from './summary.js'

// Only a report needs the libraries for charts and pictures, which are slow to load. So pages are imported late.

export async function run(settings: Settings, folder?: string): Promise<Summary> {
  const { distance, ties, validate, seed, shortlist, index, limit, report } = settings
  const data = await load(settings, folder)
  const start = performance.now()
  const evaluator = await Evaluator.of(data, settings)
  const validation = validate && (await evaluator.validate(validate))
  const test = await evaluator.test()
  const seconds = (performance.now() - start) / 1000
  const { shortlister } = evaluator
  const alone = report || !validate ? await shortlister?.test() : undefined
  const shortlisted = validate ? await shortlister?.validate(validate) : alone

  const name = folder ?? 'MNIST'
  const isMnist = folder === undefined && limit === undefined
  const published = isMnist && distance === 'euclidean' ? PUBLISHED_ERRORS : undefined
  const tested = resultsOf(test, published)
  if (report) {
    const { renderReport } = await import('./page/report.js')
    const scores = { test, validation, alone }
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
    shortlist,
    index,
    recall: index && (await evaluator.recall()),
    published: isMnist && !published ? HEADLINE_ERRORS[distance] : undefined,
    results: (validation ? resultsOf(validation) : tested).map((result, i) => ({
      ...result,
      shortlistErrors: shortlisted?.candidates[i].loss,
    })),
    chosen: validation && tested.find(({ k }) => k === validation.best.settings.k),
    report: report && resolve(report),
  }
}

export async function runComparison(settings: Settings, folder?: string): Promise<Comparison> {
  const { report } = settings
  const data = await load({ ...settings, ks: [] }, folder)
  const name = folder ?? 'MNIST'
  const outcomes = await compare(
    data,
    settings,
    folder === undefined && settings.limit === undefined,
  )
  if (report) {
    const { renderComparison } = await import('./page/comparison.js')
    await writeWhole(report, renderComparison(name, data, outcomes))
  }
  const results = outcomes.map(({ entry }) => entry)
  return {
    data: name,
    trainingImages: data.train.count,
    results,
    report: report && resolve(report),
  }
}

async function load(settings: Settings, folder?: string): Promise<Mnist> {
  const { ks, validate, seed, report, limit = Infinity } = settings
  if (report) await checkWritable(report)
  const data = await loadMnist(folder)
  if (Math.max(...ks) > data.train.count)
    warn(`there are only ${data.train.count} training images, so a larger k uses them all`)
  if (seed !== undefined && (!(validate || report) || methodOf(settings) === 'loo'))
    warn('--seed shuffles only for --validate holdout or 10-fold')
  return { ...data, test: firstImages(data.test, limit) }
}

function warn(text: string): void {
  console.error(`warning: ${text}`)
}
