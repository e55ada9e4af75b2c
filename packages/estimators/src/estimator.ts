// What classifiers and regressors have in common.
import {
  type BatchOptions,
  checkPoints,
  type FlatRow,
  type Index,
  type Neighbor,
  type Points,
  type Searcher,
  type SearchOptions,
  show,
} from '@nigh/metric-space'
import { range } from './counts.js'
import { Panel } from './panel.js'
import {
  countWithin,
  isIndex,
  type Reach,
  type ReachOptions,
  readReach,
  searchEach,
  searchOne,
} from './reach.js'
import type { Rule } from './rule.js'
import { Streak } from './streak.js'
import { checkCarried, type Targets, TargetTable } from './targets.js'
import { readWeights, uniform, type Weigh, type Weights } from './weights.js'

export interface EstimatorOptions extends ReachOptions {
  /** `uniform` by default. */
  readonly weights?: Weights | Weigh
}

/** With a radius, a query may have no neighbour. Its prediction is then undefined. */
export type Answer<Target, Radius> = Radius extends number ? Target | undefined : Target

export interface Explanation<Target, Id = number> {
  /** Undefined if no neighbour has any weight. */
  readonly prediction: Target | undefined
  /** Nearest first. */
  readonly neighbors: Influence<Target, Id>[]
}

export interface Influence<Target, Id = number> extends Neighbor<Id> {
  readonly target: Target
  /** Its share of the prediction. The shares sum to 1. */
  readonly weight: number
}

/** What any searcher allows. */
export interface BatchEstimator<T, Target, Id = number, Prediction = Target> {
  predictAll(queries: Points<T>, options?: BatchOptions<Id>): Promise<Prediction[]>
  explainAll(queries: Points<T>, options?: BatchOptions<Id>): Promise<Explanation<Target, Id>[]>
}

export interface SingleEstimator<T, Target, Id = number, Prediction = Target> {
  /** Without a radius, it throws if no example qualifies. */
  predict(query: T, options?: SearchOptions<Id>): Prediction
  explain(query: T, options?: SearchOptions<Id>): Explanation<Target, Id>
}

export interface Learner<T, Target> {
  /** Adds an example, to the index too. Returns its id. */
  add(point: T, target: Target): number
  /** Returns whether there was such an example. */
  remove(id: number): boolean
}

/** Lets a weight depend on the examples as a whole, as balanced classes do. */
export interface Bias<Held> {
  /** `lasting` asks for a factor that later changes leave alone. */
  factor(lasting: boolean): (member: Held) => number
  count(member: Held, change: 1 | -1): void
}

interface Shortcuts<T, Id> {
  readonly searcher?: Searcher<T, Id>
  /** Takes the place of a visit where an earlier query had the same answer, as on a grid many do. */
  readonly repeat?: (query: number, earlier: number) => void
}

type Reader<Held, Id, Result> = (panel: Panel<Held, Id>, query?: number) => Result

export class Estimator<T, Target, Held, Id> {
  readonly table: TargetTable<Target, Held, Id>
  bias: Bias<Held> | undefined
  /** What bare predictions search, which may skip work that explanations need. */
  lazy: Searcher<T, Id>
  readonly weights: Weights
  readonly reach: Reach
  private readonly mayAbstain: boolean
  private idle: Panel<Held, Id> | undefined

  constructor(
    readonly searcher: Searcher<T, Id>,
    targets: Targets<Target, Id>,
    private readonly rule: Rule<Target, Held>,
    options: EstimatorOptions,
  ) {
    checkCarried(targets, searcher)
    this.lazy = searcher
    this.weights = readWeights(options.weights)
    this.reach = readReach(options, this.weights.ranked !== false)
    this.mayAbstain = options.radius !== undefined
    this.table = new TargetTable(targets, rule, isIndex(searcher) ? searcher.nextId : undefined)
  }

  /** As functions that need no `this`. */
  methods(): BatchEstimator<T, Target, Id, Target | undefined> &
    SingleEstimator<T, Target, Id, Target | undefined> &
    Learner<T, Target> {
    return {
      predict: (query, options) => this.one(query, this.predict, options, this.lazy),
      explain: (query, options) => this.one(query, this.explain, options),
      predictAll: (queries, options) => this.all(queries, this.predict, options, this.lazy),
      explainAll: (queries, options) => this.all(queries, this.explain, options),
      add: (...example) => this.add(example),
      remove: (id) => this.remove(id),
    }
  }

  one<Result>(
    query: T,
    read: Reader<Held, Id, Result>,
    options: SearchOptions<Id> = {},
    searcher = this.searcher,
  ): Result {
    checkPredictionOptions(options)
    // A user's weights or look-up may ask for another prediction, which must not get the same panel.
    const panel = this.idle ?? new Panel(this.table)
    this.idle = undefined
    const row = searchOne(searcher, query, this.reach, options)
    this.convene(panel, row, this.bias?.factor(false))
    const result = read(panel)
    this.idle = panel
    return result
  }

  async all<Result>(
    queries: Points<T>,
    read: Reader<Held, Id, Result>,
    options?: BatchOptions<Id>,
    searcher = this.searcher,
  ): Promise<Result[]> {
    checkPoints(queries, 'queries')
    const results = new Array<Result>(queries.length)
    await this.each(queries, (panel, query) => (results[query] = read(panel, query)), options, {
      searcher,
    })
    return results
  }

  each(
    queries: Points<T>,
    visit: (panel: Panel<Held, Id>, query: number) => void,
    options: BatchOptions<Id> = {},
    { searcher = this.searcher, repeat }: Shortcuts<T, Id> = {},
  ): Promise<void> {
    checkPredictionOptions(options)
    const panel = new Panel(this.table)
    const factor = this.bias?.factor(true)
    const streak =
      repeat && this.weights === uniform && !this.mayAbstain ? new Streak<Id>() : undefined
    const visitor = (row: FlatRow<Id>, query: number): void => {
      if (streak?.continues(row, query)) repeat?.(query, streak.first)
      else {
        this.convene(panel, row, factor)
        visit(panel, query)
      }
    }
    return this.table.holdDuring(searchEach(searcher, queries, this.reach, visitor, options))
  }

  /** For a panel with no weight: throws, unless a radius makes that an answer. */
  abstain({ size }: Panel<Held, Id>, query?: number): undefined {
    if (this.mayAbstain) return undefined
    const subject = query === undefined ? 'The query' : `Query row ${query}`
    const lack = size === 0 ? 'no example' : 'no example of any weight'
    throw new RangeError(
      `${subject} has ${lack} to take a ${this.rule.noun} from. With the option radius, that gives undefined.`,
    )
  }

  private convene(panel: Panel<Held, Id>, row: FlatRow<Id>, factor?: (of: Held) => number): void {
    panel.seat(row)
    panel.weigh(countWithin(row, this.reach), this.weights, factor)
  }

  private readonly predict: Reader<Held, Id, Target | undefined> = (panel, query) =>
    panel.total > 0 ? this.rule.decide(panel) : this.abstain(panel, query)

  private readonly explain: Reader<Held, Id, Explanation<Target, Id>> = (panel) => {
    const { members, weights, size, total, row } = panel
    const neighbors = range(size).map((i) => ({
      id: row.ids[row.from + i],
      distance: panel.distanceOf(i),
      target: this.rule.targetOf(members[i]),
      weight: total > 0 ? weights[i] / total : 0,
    }))
    neighbors.sort((a, b) => a.distance - b.distance || 0)
    return { prediction: total > 0 ? this.rule.decide(panel) : undefined, neighbors }
  }

  private add(example: [T, Target]): number {
    if (example.length < 2) throw new TypeError(`add takes a point and its ${this.rule.noun}`)
    const index = this.index()
    this.rule.vet?.(example[1], undefined)
    const id = index.add(example[0])
    const held = this.rule.hold(example[1], id)
    this.table.set(id as Id, held)
    this.bias?.count(held, 1)
    return id
  }

  private remove(id: number): boolean {
    if (!this.index().remove(id)) return false
    const held = this.bias && this.table.peek(id as Id)
    if (held !== undefined) this.bias?.count(held, -1)
    this.table.delete(id as Id)
    return true
  }

  private index(): Index<T> {
    if (isIndex(this.searcher)) return this.searcher
    throw new TypeError('This searcher has no add or remove, so change it and its targets yourself')
  }
}

/** A search knows nothing of these, or would break the estimator's rule by heeding them. */
const FIXED = ['k', 'radius', 'weights', 'sorted']

function checkPredictionOptions(options: unknown): void {
  if (typeof options !== 'object' || options === null || Symbol.iterator in options)
    throw new TypeError(`options must be an object such as { filter }, not ${show(options)}`)
  const fixed = FIXED.find((name) => name in options)
  if (fixed) throw new TypeError(`${fixed} is settled by the estimator, not by a prediction`)
}
