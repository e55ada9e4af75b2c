// Validates on MNIST, or learns feature weights, in this process, which is new. Prints the figures.
import { loadMnist } from '@nigh/datasets'
import { errorCount, kFold, learnWeights, leaveOneOut, validateClassifier } from '@nigh/estimators'
import { createIndex } from '@nigh/indexes'
import { euclidean, matrix, type Vector } from '@nigh/vector'
import { cloud } from './studies/study.js'
import { timed } from './timed.js'

const [job, size] = [process.argv[2], Number(process.argv[3])]
console.log(JSON.stringify(await (job === 'weights' ? learn(size) : validate(size))))

async function validate(threads: number): Promise<object> {
  const { train } = await loadMnist()
  const split = job === 'loo' ? leaveOneOut : kFold(10)
  const options = { k: [1, 3, 5, 7, 9, 11], split, threads, loss: errorCount<number> }
  const [milliseconds, { candidates }] = await timed(() =>
    validateClassifier(createIndex(euclidean, matrix(train.pixels, 784)), train.labels, options),
  )
  return { milliseconds, errors: candidates.map(({ loss }) => loss).join(' ') }
}

/** Of 50 uniform features, two decide the label, and only together. */
async function learn(count: number): Promise<object> {
  const labelOf = (row: Vector): boolean => row[0] > 0.5 !== row[1] > 0.5
  const [train, test] = cloud(count, 2000, 50).map((points) => ({
    points,
    targets: Array.from(points, labelOf),
  }))
  const before = process.memoryUsage.rss()
  const [milliseconds, learned] = await timed(() =>
    learnWeights(euclidean, train.points, train.targets),
  )
  const megabytes = (process.memoryUsage.rss() - before) / 1e6
  const errors: number[] = []
  for (const metric of [euclidean, learned.metric]) {
    const index = createIndex(metric, train.points)
    errors.push((await validateClassifier(index, train.targets, { test })).best.loss)
  }
  return { milliseconds, megabytes, errors }
}
