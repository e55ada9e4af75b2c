import * as Plot from '@observablehq/plot'
import { parseHTML } from 'linkedom'

export interface Curve {
  readonly workload: string
  readonly contender: string
  /** From the least effort to the most. */
  readonly points: readonly { readonly recall: number; readonly speed: number }[]
}

/** Between the two efforts on either side, on the scales of the chart. NaN if none reaches it. */
export function speedAt({ points }: Curve, recall: number): number {
  const after = points.findIndex((point) => point.recall >= recall)
  if (after <= 0) return points[after]?.speed ?? Number.NaN
  const [low, high] = [points[after - 1], points[after]]
  const share = (nines(recall) - nines(low.recall)) / (nines(high.recall) - nines(low.recall))
  return low.speed * (high.speed / low.speed) ** share
}

const RECALLS = [0.5, 0.8, 0.9, 0.95, 0.99, 0.999]
const COLORS = ['#d1402f', '#2f6fd1', '#2a9463', '#8a5fc7']
const [WIDTH, HEIGHT, COLUMNS] = [440, 290, 2]

/** One SVG, with a chart for each workload. */
export function plotCurves(curves: readonly Curve[]): string {
  const workloads = [...new Set(curves.map(({ workload }) => workload))]
  const charts = workloads.map((name, i) => {
    const chart = plotOne(
      name,
      curves.filter(({ workload }) => workload === name),
    )
    return `<g transform="translate(${(i % COLUMNS) * WIDTH} ${Math.floor(i / COLUMNS) * HEIGHT})">${chart}</g>`
  })
  const [width, height] = [COLUMNS * WIDTH, Math.ceil(charts.length / COLUMNS) * HEIGHT]
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" color="#1c2330">
<title>Queries a second against recall</title>
<rect width="${width}" height="${height}" fill="white"/>
${charts.join('\n')}
</svg>\n`
}

function plotOne(name: string, curves: readonly Curve[]): string {
  const marks = curves.flatMap(({ contender, points }, i) => {
    const line = points.map(({ recall, speed }) => [nines(recall), speed])
    const color = COLORS[i]
    return [
      Plot.line(line, { stroke: color, strokeWidth: 2, clip: true }),
      Plot.dot(line, { fill: color, r: 2.5, clip: true }),
      Plot.text([contender], {
        frameAnchor: 'top-right',
        dx: -6,
        dy: 13 * (i - curves.length) + 12,
        fill: color,
        fontSize: 11,
        fontWeight: 600,
      }),
    ]
  })
  const chart = Plot.plot({
    document: parseHTML('<html></html>').document,
    width: WIDTH,
    height: HEIGHT,
    marginTop: 48,
    marginBottom: 38,
    marginLeft: 44,
    x: {
      label: 'Recall of the ten nearest',
      labelAnchor: 'center',
      labelArrow: false,
      domain: [0.5, 0.999].map(nines),
      ticks: RECALLS.map(nines),
      tickFormat: (_, i) => String(RECALLS[i]),
      grid: true,
    },
    y: {
      label: null,
      type: 'log',
      domain: [300, 60_000],
      ticks: [1000, 3000, 10_000, 30_000],
      tickFormat: '~s',
      grid: true,
    },
    marks: [
      Plot.text([name], { frameAnchor: 'top-left', dy: -36, fontSize: 13, fontWeight: 600 }),
      Plot.text(['Queries a second, on one thread'], { frameAnchor: 'top-left', dy: -18 }),
      ...marks,
    ],
  }).outerHTML
  // Its style is for a chart that is in a page by itself.
  return chart.replace(/<style>.*?<\/style>/s, `<title>${name}</title>`)
}

function nines(recall: number): number {
  return -Math.log10(Math.max(1 - recall, 1e-5))
}
