import type { Distance, Index } from '@nigh/metric-space'
import * as fc from 'fast-check'
import { haveSameContents } from './contents.js'
import { Examiner } from './examiner.js'
import { type Breach, type Law, type LawOptions, law } from './law.js'
import { Model } from './model.js'
import { type Step, stateOf, stepsOn, take } from './steps.js'

export interface IndexUnderTest<T> {
  readonly name: string
  readonly distance: Distance<T>
  /** For an approximate index: the least share of the true neighbours that it must find, on average. */
  readonly recall?: number
  /** Makes an index of these points, by that distance. */
  create(points: readonly T[]): Index<T> | Promise<Index<T>>
  /** Saves an index and loads it again, if it can be saved. */
  reload?(index: Index<T>): Index<T> | Promise<Index<T>>
}

export interface ConformanceOptions extends Pick<LawOptions<unknown>, 'runs' | 'seed'> {
  /** The most points to start from: 120 by default. An approximate index may just scan so few. */
  readonly size?: number
}

const [MOST_POINTS, MOST_STEPS, RUNS] = [120, 25, 40]

/** What every index must do, checked against a naive model. */
export function conformance<T>(
  subject: IndexUnderTest<T>,
  points: fc.Arbitrary<NoInfer<T>>,
  options: ConformanceOptions = {},
): Law[] {
  const { runs = RUNS, seed, size = MOST_POINTS } = options
  const starts = fc.array(points, { maxLength: size, size: 'max' })
  const histories = fc.tuple(
    starts,
    fc.array(stepsOn(points), { maxLength: MOST_STEPS, size: 'max' }),
  )
  const scenes = fc.tuple(starts, points)
  const few = { runs: Math.ceil(runs / 8), seed }
  const { recall } = subject
  const promise =
    recall === undefined
      ? 'answers as a naive model does, through updates and reloads'
      : `gives true distances and a recall of ${recall}, through updates and reloads`
  const examiner = new Examiner(recall !== undefined)
  const replays = law(
    subject,
    promise,
    histories,
    (history) => replay(subject, examiner, ...history),
    {
      runs,
      seed,
    },
  )
  async function check(): Promise<void> {
    await replays.check()
    const [search, measured = 1] = examiner.worst ?? []
    if (measured < (recall ?? 0))
      throw new Error(
        `It is not so that ${replays.name}: its recall is ${measured.toFixed(3)} in ${search}`,
      )
  }
  return [
    { ...replays, check },
    law(
      subject,
      'answers a batch as things stood when it was called',
      scenes,
      (scene) => race(subject, ...scene),
      few,
    ),
    law(
      subject,
      'refuses a bad k, radius or id, and a batch that is aborted',
      scenes,
      (scene) => abuse(subject, ...scene),
      few,
    ),
  ]
}

async function begin<T>(
  subject: IndexUnderTest<T>,
  start: readonly T[],
): Promise<[Index<T>, Model<T>]> {
  const model = new Model(subject.distance)
  for (const point of start) model.add(point)
  return [await subject.create(Object.freeze([...start])), model]
}

async function replay<T>(
  subject: IndexUnderTest<T>,
  examiner: Examiner,
  start: T[],
  steps: Step<T>[],
): Promise<Breach | undefined> {
  let [index, model] = await begin(subject, start)
  for (const step of steps) {
    if (step.do === 'reload') index = (await subject.reload?.(index)) ?? index
    const outcome = step.do === 'reload' ? [] : await take(step, index, model, examiner)
    const breach =
      compare(`step ${steps.indexOf(step)} gave`, outcome, { start, steps }) ??
      compare(
        `after step ${steps.indexOf(step)}, it has`,
        stateOf(index, model, subject.distance),
        { start, steps },
      )
    if (breach) return breach
  }
}

async function race<T>(
  subject: IndexUnderTest<T>,
  start: T[],
  query: T,
): Promise<Breach | undefined> {
  const [index, model] = await begin(subject, start)
  const progress: number[][] = []
  const batch = index.nearestAll([query, query], 3, {
    onProgress: (...figures) => progress.push(figures),
  })
  const qualified = model.search(query, {})
  for (const { id } of qualified.slice(0, 3)) index.remove(id)
  index.add(query)
  const rows = [...(await batch)]
  const examiner = new Examiner(subject.recall !== undefined)
  const expected = [0, 1].map((i) => examiner.expect(rows[i], qualified, { k: 3 }))
  const outcome = [
    [...rows, progress.at(-1)],
    [...expected, [2, 2]],
  ]
  return compare('its rows and last progress were', outcome, { start, query })
}

async function abuse<T>(
  subject: IndexUnderTest<T>,
  start: T[],
  query: T,
): Promise<Breach | undefined> {
  const [index] = await begin(subject, start)
  const signal = AbortSignal.abort(new Error('aborted'))
  const calls: (readonly [string, RegExp, () => unknown])[] = [
    ...[0, -1, 1.5, Number.NaN].map(
      (k) => [`k = ${k}`, /\bk\b/, () => index.nearest(query, k)] as const,
    ),
    ['a batch with k = 0', /\bk\b/, () => index.nearestAll([query], 0)],
    ['a radius of -1', /radius/, () => index.within(query, -1)],
    ['a missing id', /\bid\b/, () => index.point(start.length)],
    ['an aborted batch', /aborted/, () => index.nearestAll([query], 1, { signal })],
  ]
  for (const [what, pattern, call] of calls) {
    const error = await (async () => void (await call()))().catch(String)
    if (pattern.test(error ?? '')) continue
    return {
      reason: `${what} gave ${error ?? 'no error'}, where an error that matches ${pattern} was due`,
      points: { start, query },
    }
  }
}

function compare(
  what: string,
  [actual, expected]: unknown[],
  points: Breach['points'],
): Breach | undefined {
  if (haveSameContents(actual, expected)) return undefined
  return { reason: `${what} ${fc.stringify(actual)}, not ${fc.stringify(expected)}`, points }
}
