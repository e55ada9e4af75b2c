import { Command, Option } from 'commander'
import { METRIC_NAMES, TEXT_FLAGS, WEIGHT_NAMES } from './flags.js'
import type { CommandFlags } from './run.js'

export function renderCommand(): Command {
  const unlikeGallery = [
    ...TEXT_FLAGS.filter((name) => name !== 'size'),
    'markers',
    'examples',
    'out',
  ]
  return new Command('render')
    .description('paint what a nearest-neighbour regressor learns from a few coloured points')
    .option('--out <file.png>', 'the picture to write')
    .addOption(
      new Option('--gallery <folder>', 'write every figure and a captioned page instead').conflicts(
        unlikeGallery,
      ),
    )
    .option(
      '--examples <file.csv>',
      'with the columns x, y and color (default: 15 in black and white)',
    )
    .option('--size <WxH>', 'in pixels (default: 500x500)')
    .option(
      '--k <count|all>',
      'the neighbours that count (default: 2, or all if they are weighted)',
    )
    .option('--weights <name>', `one of ${WEIGHT_NAMES.join(', ')} (default: uniform)`)
    .option('--alpha <power>', 'for rank (default: 2), inverse (8) and softened (32)')
    .option('--offset <pixels>', 'for softened (default: 100), and the width for gaussian (50)')
    .option(
      '--metric <name>',
      `one of ${METRIC_NAMES.join(', ')}, or such as l3 (default: euclidean)`,
    )
    .addOption(
      new Option(
        '--coerce [when]',
        "snap to the examples' colours: end, or running for each step too",
      ).preset('end'),
    )
    .option('--palette <colours>', 'snap to these CSS colours instead')
    .option(
      '--iterate <steps>',
      'first add this many random points, each with its predicted colour',
    )
    .option('--seed <number>', 'for those points (default: 1)')
    .option('--no-markers', 'leave out the examples')
    .action(async (flags: CommandFlags) => {
      // Other commands should not wait for the libraries that this one loads.
      const { run } = await import('./run.js')
      console.log(await run(flags))
    })
}
