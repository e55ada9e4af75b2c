import { loadMnist } from '@nigh/datasets'
import progress from 'cli-progress'
import { Command } from 'commander'
import { DISTANCE_NAMES } from './distances.js'
import { evaluate } from './evaluate.js'
import { PUBLISHED_ERRORS } from './published.js'
import { formatReport, type Report } from './report.js'
import { type Flags, parseSettings } from './settings.js'

export function mnistCommand(): Command {
  return new Command('mnist')
    .description(
      "classify MNIST's test images by their nearest training images, and count the errors",
    )
    .option('--k <list>', 'the numbers of neighbours to try', '1,3,5,7,9,11')
    .option('--distance <name>', `one of ${DISTANCE_NAMES}`, 'euclidean')
    .option(
      '--ties <rule>',
      "who wins a tied vote: nearest, or lowest for scikit-learn's rule",
      'nearest',
    )
    .option(
      '--data <folder>',
      "another data set with MNIST's four file names, such as Fashion-MNIST",
    )
    .option('--threads <count>', 'the most threads to use (default: every core)')
    .option('--json', 'print one JSON value instead of a table')
    .action(async (flags: Flags) => {
      const report = await run(flags)
      console.log(flags.json ? JSON.stringify(report) : formatReport(report))
    })
}

async function run(flags: Flags): Promise<Report> {
  const settings = parseSettings(flags)
  const { ks, choice, ties, threads } = settings
  const data = await loadMnist(flags.data)
  if (Math.max(...ks) > data.train.count) {
    console.error(
      `warning: there are only ${data.train.count} training images, so a larger k uses them all`,
    )
  }

  const bar = new progress.SingleBar(
    { format: 'Searching {bar} {value}/{total}', clearOnComplete: true, fps: 30, linewrap: true },
    progress.Presets.shades_classic,
  )
  bar.start(data.test.count, 0)
  const onProgress = (done: number): void => bar.update(done)
  const { results, seconds } = await evaluate(data, settings, { threads, onProgress }).finally(() =>
    bar.stop(),
  )

  const published =
    flags.data === undefined && choice.name === 'euclidean' ? PUBLISHED_ERRORS : undefined
  return {
    data: flags.data ?? 'MNIST',
    distance: choice.name,
    ties,
    trainingImages: data.train.count,
    seconds,
    results: results.map((score) => ({ ...score, published: published?.get(score.k) })),
  }
}
