// Answers queries, on whichever thread it is called.
import type { Answers, Points, Question, Scanner } from '@nigh/metric-space'
import { forEachGroup, type Steps, type Task } from '@nigh/runtime'
import { answersOf, NearestCollector } from './collector.js'
import { fullMask, slotsOf } from './mask.js'
import { Pace } from './pace.js'
import { idAt, type Scope } from './scope.js'
import type { Trees } from './trees/tree.js'
import { walkerFor, walkInSlices } from './walk.js'

/** The part of a batch that is plain data. */
export interface Batch {
  readonly k: number
  readonly radius: number
  readonly sorted: boolean
  readonly leaves: number
  readonly scopes: readonly Scope[]
  /** The position of the query that each item of the job stands for. */
  readonly order?: Uint32Array
  /** By query, where the scopes have groups. */
  readonly groups?: Int32Array
  /** Whether one query may take any time, so that walks must pause. */
  readonly paced: boolean
  /** Whether the one scope's scanner may answer by itself. */
  readonly direct: boolean
}

/** Bounds the collectors that are alive at once. */
const MOST_IN_GROUP = 512

export function createSearchTask<T>(
  batch: Batch,
  queries: Points<T>,
  scanners: readonly Scanner<T>[],
  trees?: Trees,
): Task<Answers[]> {
  const answer = batch.direct ? scanners[0].answer?.bind(scanners[0]) : undefined
  if (!answer) return createWalkTask(batch, queries, scanners, trees)
  const question = questionOf(batch)
  return (from, to) => [answer(queries, from, to, question)]
}

function questionOf({ k, radius, sorted, scopes: [scope] }: Batch): Question {
  const { allowed, allowedCount, size } = scope
  const slots = slotsOf(allowed ?? fullMask(size), allowedCount)
  slots.sort((a, b) => idAt(scope, a) - idAt(scope, b))
  return { slots, ids: Float64Array.from(slots, (slot) => idAt(scope, slot)), k, radius, sorted }
}

function createWalkTask<T>(
  { k, radius, sorted, leaves, scopes, order, groups, paced }: Batch,
  queries: Points<T>,
  scanners: readonly Scanner<T>[],
  trees?: Trees,
): Task<Answers[]> {
  const collectors: NearestCollector[] = []
  const options = { leaves, trees }
  const pace = paced ? new Pace() : undefined

  function* answer(from: number, to: number): Steps<Answers> {
    const group: T[] = []
    for (let item = from; item < to; item++) group.push(queries.at(order ? order[item] : item) as T)
    while (collectors.length < group.length)
      collectors.push(new NearestCollector(k, radius, sorted))
    for (let item = from; groups && item < to; item++)
      collectors[item - from].group = groups[order ? order[item] : item]
    for (let i = 0; i < scopes.length; i++) {
      for (const collector of collectors) collector.enter(scopes[i])
      if (pace) yield* walkInSlices(scanners[i], scopes[i], group, collectors, options, pace)
      else walkerFor(scanners[i], scopes[i], options)(group, collectors)
    }
    return answersOf(collectors, group.length)
  }

  return function* (from, to) {
    const groups: Steps<Answers>[] = []
    forEachGroup(to - from, MOST_IN_GROUP, (first, size) => {
      groups.push(answer(from + first, from + first + size))
    })
    const answers: Answers[] = []
    for (const group of groups) answers.push(yield* group)
    return answers
  }
}
