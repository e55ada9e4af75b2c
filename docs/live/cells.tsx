import { ballTree, bruteForce, type Cell, kdTree, lsh, type Trace } from '@nigh/indexes'
import { euclidean } from '@nigh/vector'
import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { Classes } from './parts/classes.js'
import { scatter } from './parts/clouds.js'
import { Choice, range, Slider } from './parts/controls.js'
import { Ball, Dots, type Place, QueryPlane } from './parts/plane.js'

/** An index, and the searches of it that are shown side by side. */
interface Scene {
  readonly places: readonly Place[]
  readonly cells: readonly Cell[]
  readonly searches: Readonly<Record<string, (query: Place, k: number) => Trace>>
}

const SCENES = {
  'k-d tree'(): Scene {
    const places = scatter(256, 7)
    const index = kdTree(euclidean, places, { leafSize: 8 })
    const searches: Scene['searches'] = {
      Defeatist: (query, k) => index.trace(query, k, { search: 'defeatist' }),
      Comprehensive: (query, k) => index.trace(query, k),
    }
    return { places, cells: index.cells(), searches }
  },
  'Ball tree'(): Scene {
    const places = scatter(256, 7)
    const index = ballTree(euclidean, places, { leafSize: 8 })
    return {
      places,
      cells: index.cells(),
      searches: { Comprehensive: (query, k) => index.trace(query, k) },
    }
  },
  LSH(): Scene {
    const places = scatter(5000, 7)
    const index = lsh(euclidean, places, { tables: 2 })
    return {
      places,
      cells: index.cells(),
      searches: { 'Two tables': (query, k) => index.trace(query, k) },
    }
  },
}

export default function Cells(): VNode {
  const [name, setName] = useState<keyof typeof SCENES>('k-d tree')
  const [query, setQuery] = useState<Place>([0.47, 0.44])
  const [k, setK] = useState(5)
  const scene = useMemo(SCENES[name], [name])
  const exact = useMemo(() => bruteForce(euclidean, scene.places), [scene])
  const wanted = exact.nearest(query, k).map(({ id }) => id)
  const searches = Object.entries(scene.searches)
  return (
    <>
      <div class="controls">
        <Choice label="Index" options={SCENES} value={name} onChange={setName} />
        <Slider label="k" steps={range(1, 8)} value={k} onChange={setK} />
      </div>
      <div class="panels">
        {searches.length === 1 && <Overview scene={scene} query={query} onMove={setQuery} />}
        {searches.map(([title, search]) => (
          <Search
            key={title}
            title={title}
            trace={search(query, k)}
            wanted={wanted}
            scene={scene}
            query={query}
            onMove={setQuery}
          />
        ))}
      </div>
    </>
  )
}

interface PanelProps {
  readonly scene: Scene
  readonly query: Place
  onMove(query: Place): void
}

function Overview({ scene: { places, cells }, ...pointer }: PanelProps): VNode {
  const isHashed = cells.some(({ table }) => table !== undefined)
  const groups = isHashed
    ? cells.filter(({ table, ids }) => table === 0 && ids.length > 0)
    : leavesOf(cells)
  const drawing = useMemo(
    () => (
      <>
        {groups.map((cell) => (
          <Outline key={cell.id} cell={cell} places={places} />
        ))}
        <Classes
          places={groups.flatMap(({ ids }) => ids.map((id) => places[id]))}
          labels={groups.flatMap(({ ids }, group) => ids.map(() => group % 6))}
          radius={isHashed ? 0.005 : 0.008}
        />
      </>
    ),
    [cells],
  )
  return (
    <figure>
      <QueryPlane label="The points by cell" {...pointer}>
        {drawing}
      </QueryPlane>
      <figcaption>
        <b>
          {isHashed
            ? `The first table’s ${groups.length} buckets.`
            : `The tree’s ${groups.length} leaves.`}
        </b>{' '}
        Each has one of six colours.
      </figcaption>
    </figure>
  )
}

interface SearchProps extends PanelProps {
  readonly title: string
  readonly trace: Trace
  /** The ids of the true neighbours. */
  readonly wanted: readonly number[]
}

function Search({
  title,
  trace,
  wanted,
  scene: { places, cells },
  ...pointer
}: SearchProps): VNode {
  const visited = new Set(trace.cells)
  const found = trace.neighbors.map(({ id }) => id)
  const missed = wanted.filter((id) => !found.includes(id))
  const seen = trace.cells.flatMap((id) => cells[id].ids)
  const size = places.length > 1000 ? 0.6 : 1
  const dots = (ids: readonly number[], color: string, radius: number): VNode => (
    <Dots places={ids.map((id) => places[id])} color={color} radius={size * radius} />
  )
  return (
    <figure>
      <QueryPlane label={`${title} search`} {...pointer}>
        {leavesOf(cells).map((cell) => (
          <Outline key={cell.id} cell={cell} places={places} isVisited={visited.has(cell.id)} />
        ))}
        <Dots places={places} color="var(--faint)" radius={size * 0.005} opacity={0.5} />
        {dots(seen, 'var(--gold)', 0.007)}
        <Ball
          norm={euclidean}
          centre={pointer.query}
          radius={trace.neighbors.at(-1)?.distance ?? 0}
          color="var(--blue)"
        />
        {dots(found, 'var(--blue)', 0.011)}
        {dots(missed, 'var(--red)', 0.011)}
      </QueryPlane>
      <figcaption>
        <b>{title}.</b> It looked at {trace.distances} of {places.length.toLocaleString('en')}{' '}
        points, and{' '}
        {missed.length > 0 ? <span class="broken">missed {missed.length}</span> : 'missed none'}.
      </figcaption>
    </figure>
  )
}

/** Those that have a shape to draw. */
function leavesOf(cells: readonly Cell[]): Cell[] {
  const parents = new Set(cells.map(({ parent }) => parent))
  return cells.filter(({ id, box, shell }) => (box || shell) && !parents.has(id))
}

interface OutlineProps {
  readonly cell: Cell
  readonly places: readonly Place[]
  readonly isVisited?: boolean
}

function Outline({ cell: { box, shell }, places, isVisited }: OutlineProps): VNode | null {
  const look = isVisited
    ? { stroke: 'var(--gold)', fill: 'var(--gold)', 'fill-opacity': 0.16 }
    : { stroke: 'var(--faint)', fill: 'none', 'stroke-opacity': 0.3 }
  if (shell)
    return (
      <circle cx={places[shell.centre][0]} cy={places[shell.centre][1]} r={shell.high} {...look} />
    )
  if (!box) return null
  const [[left, top], [right, bottom]] = [box.low, box.high]
  return <rect x={left} y={top} width={right - left} height={bottom - top} {...look} />
}
