import { type BatchOptions, type Portable, portable } from '@nigh/metric-space'
import { runJob, type Steps } from '@nigh/runtime'
import type { Packer } from '../../packer.js'
import type { Settings } from '../../settings.js'
import type { Finder, FinderDump, SavedFinder, Scout } from '../finder.js'
import { randomFor, shuffled } from '../random.js'
import { recipe } from '../recipes.js'
import type { Roster } from '../roster.js'
import type { Site } from '../site.js'
import { createBuildTask, planBatches } from './build-task.js'
import {
  electEntry,
  emptyGraph,
  FEWEST_FOR_THREADS,
  type Graph,
  reserveUpper,
  seat,
  selectGraph,
} from './graph.js'
import { Linker } from './linker.js'
import { bypassRemoved, partTwins, unlink } from './repair.js'
import { isSound } from './soundness.js'
import { Walker } from './walker.js'

const [M, EF_CONSTRUCTION, EF] = [16, 200, 64]

/** A hierarchical navigable small world, after Malkov and Yashunin. */
class HnswFinder implements Finder {
  readonly effort = EF
  readonly wantsTrial = false
  /** Kept from one update to the next, since it has a mark for every node. */
  private walker: Walker | undefined

  constructor(
    private readonly settings: Settings,
    private readonly roster: Roster,
    private readonly graph: Graph = emptyGraph(settings.m ?? M, roster.ids.length),
  ) {}

  scout(): Portable<Scout> {
    const { graph, roster } = this
    return portable(new Walker(graph, roster), () => recipe('walker', { graph, roster }))
  }

  *refit(site: Site, from: number): Steps<void> {
    if (from > 0) this.withLinker(site, (linker) => partTwins(linker, from))
    yield
  }

  insert(site: Site, from: number): void {
    this.withLinker(site, (linker) => {
      for (const node of this.seatFrom(from)) linker.insert(node, true)
    })
  }

  async build(site: Site, { threads, signal, onProgress }: BatchOptions): Promise<void> {
    const { graph, roster, efConstruction } = this
    const { size } = roster
    const build = { graph, roster, efConstruction, order: this.seatFrom(0), ...planBatches(size) }
    const estimator = site.portableEstimator(threads)
    const isShared = threads !== 1 && size >= FEWEST_FOR_THREADS
    const job = {
      count: build.stages.ends.at(-1) as number,
      grain: 1,
      task: createBuildTask(build, estimator.value, 0),
      recipe: isShared ? recipe('build', build, [estimator]) : undefined,
    }
    const report = (done: number, total: number): void =>
      onProgress?.(Math.floor((size * done) / total), size)
    await runJob(job, { threads, signal, onProgress: report })
  }

  remove(site: Site, node: number): void {
    this.withLinker(site, (linker) => unlink(linker, node))
  }

  mend(site: Site): void {
    this.withLinker(site, bypassRemoved)
  }

  select(kept: Int32Array, roster: Roster): Finder {
    const graph = selectGraph(this.graph, kept, roster.ids.length)
    if (graph.entry[0] < 0) electEntry(graph, roster.size, roster.removed)
    return new HnswFinder(this.settings, roster, graph)
  }

  dump(): FinderDump {
    const { m, levels, base, upper, upperSize, starts, twins, entry } = this.graph
    const { size } = this.roster
    return {
      numbers: { m, entry: entry[0] },
      arrays: {
        levels: levels.subarray(0, size),
        base: base.subarray(0, size * (2 * m + 1)),
        upper: upper.subarray(0, upperSize),
        starts: starts.subarray(0, size),
        twins: twins.subarray(0, size),
      },
    }
  }

  restore({ numbers, array }: SavedFinder): boolean {
    const { graph, roster } = this
    const upper = array('upper', Int32Array)
    reserveUpper(graph, upper.length)
    graph.entry[0] = numbers.entry
    for (const [name, own] of Object.entries(this.dump().arrays)) {
      const saved = array(name, Uint8Array)
      if (saved.length !== own.byteLength) return false
      new Uint8Array(own.buffer).set(saved)
    }
    return numbers.m === graph.m && isSound(graph, roster.size)
  }

  /** Draws the new nodes' levels, and the order to insert them in, since sorted points link badly. */
  private seatFrom(from: number): Int32Array {
    const { graph, roster } = this
    const random = randomFor(this.settings.seed ?? 0, roster.ids[from])
    for (let node = from; node < roster.size; node++)
      seat(graph, node, Math.floor(-Math.log(1 - random()) / Math.log(graph.m)))
    return shuffled(from, roster.size, random)
  }

  private withLinker(site: Site, work: (linker: Linker) => void): void {
    const { graph, roster } = this
    this.walker ??= new Walker(graph, roster)
    work(new Linker(graph, roster, this.efConstruction, site.estimator, this.walker))
  }

  private get efConstruction(): number {
    return this.settings.efConstruction ?? EF_CONSTRUCTION
  }
}

export function hnswFinder<T>({ settings }: Packer<T>, roster: Roster): Finder {
  return new HnswFinder(settings, roster)
}
