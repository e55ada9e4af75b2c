import { Command, Option } from 'commander'
import { formatComparison } from './compare.js'
import { DISTANCE_NAMES } from './distances.js'
import { METHOD_NAMES } from './methods.js'
import { run, runComparison } from './run.js'
import { type Flags, parseSettings } from './settings.js'
import { STRUCTURE_NAMES } from './structures.js'
import { formatSummary } from './summary.js'

export function mnistCommand(): Command {
  return new Command('mnist')
    .description(
      "classify MNIST's test images by their nearest training images, and count the errors",
    )
    .option(
      '--k <list>',
      'the numbers of neighbours to try (default: 1,3,5,7,9,11, or one for an image distance)',
    )
    .option('--distance <name>', `one of ${DISTANCE_NAMES.join(', ')} (default: euclidean)`)
    .option('--shortlist <count>', 'how many training images an image distance sees for each query')
    .option(
      '--index <name>',
      `search with one of ${STRUCTURE_NAMES.join(', ')}, and measure its recall`,
    )
    .option('--limit <count>', 'use only the first test images')
    .addOption(
      new Option('--compare', 'run every distance into one table').conflicts([
        'k',
        'distance',
        'shortlist',
        'index',
        'validate',
        'seed',
      ]),
    )
    .option(
      '--ties <rule>',
      "who wins a tied vote: nearest, or lowest for scikit-learn's rule",
      'nearest',
    )
    .option(
      '--validate <method>',
      `pick k on the training images alone: ${METHOD_NAMES.join(', ')}`,
    )
    .option('--seed <number>', 'shuffle the training images before they are split')
    .option('--report <file.html>', 'write a page of charts and misclassified images')
    .option(
      '--data <folder>',
      "another data set with MNIST's four file names, such as Fashion-MNIST",
    )
    .option('--threads <count>', 'the most threads to use (default: every core)')
    .option('--json', 'print one JSON value instead of a table')
    .action(async (flags: Flags) => {
      const settings = parseSettings(flags)
      const print = <Result>(result: Result, format: (result: Result) => string): void =>
        console.log(flags.json ? JSON.stringify(result) : format(result))
      if (flags.compare) print(await runComparison(settings, flags.data), formatComparison)
      else print(await run(settings, flags.data), formatSummary)
    })
}
