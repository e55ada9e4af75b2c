import { FORMATS, type Table } from '@nigh/datasets'
import { settle } from '@nigh/kit'
import {
  all,
  decimal,
  demand,
  type Format,
  fileEndingIn,
  listOf,
  oneOf,
  parse,
  seed,
  wholeNumber,
} from '@nigh/kit/flags'

type Text =
  | 'target'
  | 'task'
  | 'k'
  | 'validate'
  | 'seed'
  | 'ties'
  | 'metric'
  | 'scale'
  | 'report'
  | 'out'
  | 'query'
  | 'queries'
  | 'radius'
  | 'threads'
  | 'format'
  | 'separator'
  | 'decimal'
  | 'dates'
type Switch = 'shuffle' | 'select' | 'neighbors' | 'pairs' | 'header' | 'json'
type List = 'ignore' | 'weight' | 'categorical' | 'numeric' | 'missing' | 'literal'

/** The options as typed on the command line. Each command has some of them. */
export type Flags = Readonly<
  Partial<Record<Text, string> & Record<Switch, boolean> & Record<List, string[]>>
>

export type Settings = ReturnType<typeof parseFlags>

export const MOST_K = 1000

/** A number of folds. */
export type Method = 'loo' | 'holdout' | number

const method: Format<Method> = {
  expected: 'loo, holdout, or a number of folds such as 10-fold',
  read: (text) =>
    oneOf(['loo', 'holdout']).read(text.replace('-', '')) ??
    wholeNumber(2).read(text.replace(/-?folds?$/i, '')),
}

const NAMED_SEPARATORS = new Map(Object.entries({ tab: '\t', '\\t': '\t', space: ' ' }))

const separator: Format<string> = {
  expected: 'one character, tab or space',
  read: (text) =>
    NAMED_SEPARATORS.get(text.toLowerCase()) ?? (/^[^"\n\r]$/.test(text) ? text : undefined),
}

const weight: Format<readonly [string, number]> = {
  expected: 'a column and a number of at least 0, as in age=2',
  read(text) {
    const [, name, number = ''] = /^(.+)=(.*)$/.exec(text) ?? []
    const value = decimal(0, 1e100).read(number.trim())
    return value === undefined ? undefined : [name.trim(), value]
  },
}

const radius: Format<number> = { ...decimal(0, Infinity), expected: 'a number of at least 0' }

export function parseFlags(flags: Flags, mostK = MOST_K) {
  const parsed = settle(
    all({
      task: parse('--task', oneOf(['classify', 'regress']), flags.task),
      k: parse('--k', listOf(wholeNumber(1, mostK)), flags.k),
      radius: parse('--radius', radius, flags.radius),
      validate: parse('--validate', method, flags.validate),
      seed: parse('--seed', seed, flags.seed),
      ties: parse('--ties', oneOf(['lowest', 'nearest']), flags.ties ?? 'lowest'),
      scale: parse('--scale', oneOf(['standard', 'range', 'none']), flags.scale),
      weight: parse('--weight', listOf(weight), flags.weight?.join()),
      report: parse('--report', fileEndingIn('.html', '.htm'), flags.report),
      threads: parse('--threads', wholeNumber(1), flags.threads),
      format: parse('--format', oneOf(FORMATS), flags.format),
      separator: parse(
        '--separator',
        separator,
        flags.separator?.replace('\t', 'tab').replace(/^ $/, 'space'),
      ),
      decimal: parse('--decimal', oneOf(['point', 'comma']), flags.decimal),
      dates: parse('--dates', oneOf(['dmy', 'mdy']), flags.dates),
      _: demand(
        flags.shuffle !== false || flags.seed === undefined,
        '--seed is for shuffling, so it cannot go with --no-shuffle',
      ),
    }),
  )
  const [missing, literal] = [flags.missing, flags.literal].map((lists) =>
    lists?.flatMap((words) => words.split(',')),
  )
  return { ...flags, ...parsed, missing, literal }
}

/** A comma parts names, unless it is in one. */
export function namesIn(table: Table, lists: readonly string[] = []): string[] {
  return lists.flatMap((list) =>
    table.find(list) ? list : list.split(',').map((name) => name.trim()),
  )
}
