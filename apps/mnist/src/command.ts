import { Command } from 'commander'
import { DISTANCE_NAMES } from './distances.js'
import { METHOD_NAMES } from './methods.js'
import { run } from './run.js'
import { type Flags, parseSettings } from './settings.js'
import { formatSummary } from './summary.js'

export function mnistCommand(): Command {
  return new Command('mnist')
    .description(
      "classify MNIST's test images by their nearest training images, and count the errors",
    )
    .option('--k <list>', 'the numbers of neighbours to try', '1,3,5,7,9,11')
    .option('--distance <name>', `one of ${DISTANCE_NAMES.join(', ')}`, 'euclidean')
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
      const summary = await run(parseSettings(flags), flags.data)
      console.log(flags.json ? JSON.stringify(summary) : formatSummary(summary))
    })
}
