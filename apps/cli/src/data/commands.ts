// The commands for users' own files. Each loads its code only when it is run.
import { Command } from 'commander'
import type { Flags } from './flags.js'

export function dataCommands(): Command[] {
  const evaluate = learning(new Command('evaluate'))
    .description('measure how well a column can be predicted from the others, and pick k')
    .option('--report <file.html>', 'write a page of charts and mistakes')
    .action(async (file: string, flags: Flags) =>
      (await import('./evaluate.js')).evaluate(file, flags),
    )
  const train = learning(new Command('train'))
    .description('do the same, and save a model for nigh predict')
    .requiredOption('--out <model>', 'the file to write')
    .action(async (file: string, flags: Flags) => (await import('./train.js')).train(file, flags))
  const predict = new Command('predict')
    .description("write a file's rows back with a model's predictions")
    .argument('<model>', 'a file that nigh train wrote')
    .argument('<file>', 'rows with the columns that the model uses')
    .option('--neighbors', 'add the training rows behind each prediction')
    .option('--out <file>', 'write to a file instead of standard output')
    .option('--metric <file.js>', 'the distance of your own that the model was trained with')
    .action(async (model: string, file: string, flags: Flags) =>
      (await import('./predict.js')).predict(model, file, flags),
    )
  const search = measuring(new Command('search'))
    .description('find the nearest strings, vectors or rows in a file')
    .argument('<file>', 'a list of strings, or any file that nigh evaluate takes')
    .option('--query <value>', 'a string, values with commas between, name=value pairs, or JSON')
    .option('--queries <file>', 'a file of queries')
    .option('--pairs', 'list the close pairs within the file')
    .option(
      '--k <count>',
      'the most neighbours for each (default: 5, or 1 for pairs, or all within a radius)',
    )
    .option('--radius <distance>', 'only neighbours at most this far away')
    .action(async (file: string, flags: Flags) => (await import('./search.js')).search(file, flags))
  return [evaluate, train, predict, search].map(reading)
}

function learning(command: Command): Command {
  return measuring(
    command
      .argument('<file>', 'CSV, TSV, JSON, JSON Lines, .npy or IDX, plain or gzipped')
      .requiredOption('--target <column>', 'the column to predict')
      .option('--task <task>', 'classify or regress (default: told from the target)')
      .option('--k <list>', 'the numbers of neighbours to try (default: 1,3,5,7,9,11,15,21,31)')
      .option(
        '--validate <method>',
        'loo, holdout or N-fold (default: 10-fold, or holdout past 100,000 rows)',
      )
      .option('--seed <number>', 'for shuffling the rows (default: 0)')
      .option('--no-shuffle', 'take plain consecutive folds, or hold out the last rows')
      .option(
        '--ties <rule>',
        'who wins a tied vote: lowest, as in scikit-learn, or nearest (default: lowest)',
      )
      .option('--select', 'use only the columns that forward selection picks'),
  )
}

function measuring(command: Command): Command {
  return command
    .option(
      '--metric <name>',
      'such as manhattan, cosine or levenshtein, or the path of your own module',
    )
    .option('--scale <way>', 'standard, range or none (default: standard, but none for vectors)')
    .option('--ignore <columns>', 'columns to leave out', gather)
    .option('--weight <column=number>', 'multiply what a column adds to distances', gather)
    .option('--categorical <columns>', 'take these columns as categories', gather)
    .option('--numeric <columns>', 'take these columns as numbers', gather)
}

function reading(command: Command): Command {
  return command
    .option('--json', 'give one JSON value')
    .option('--threads <count>', 'the most threads to use (default: every core)')
    .optionsGroup('Reading files, where they do not show it themselves:')
    .option('--format <name>', 'csv, json, jsonl, npy, idx or lines')
    .option('--separator <character>', 'the one between cells, or tab')
    .option('--header', 'the first row has names')
    .option('--no-header', 'it has not, so the columns are numbered from 1')
    .option('--missing <words>', 'more ways to spell a missing cell', gather)
    .option('--literal <words>', 'words such as NA that do not mean missing', gather)
    .option('--decimal <mark>', 'point or comma')
    .option('--dates <order>', 'dmy or mdy')
}

/** Lets a flag be given more than once. */
function gather(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value]
}
