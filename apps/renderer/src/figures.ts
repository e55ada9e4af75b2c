// The gallery's figures, which are also the playground's presets.
import { parseColor } from './color.js'
import type { Flags } from './flags.js'
import { defaultScene, type Example, type Size } from './scene.js'

export interface Figure {
  /** The name of its file. */
  readonly name: string
  readonly title: string
  readonly caption: string
  readonly flags: Flags
  /** Gives the default scene these colours in turn. */
  readonly colors?: readonly string[]
}

export interface Chapter {
  readonly title: string
  readonly lesson: string
  readonly figures: readonly Figure[]
}

const COLORS = ['darkorchid', 'gold', 'teal', 'royalblue', 'ivory']
const STEPS = '20000'

export const CHAPTERS: readonly Chapter[] = [
  {
    title: 'The mean of the k nearest',
    lesson:
      'Each pixel is the mean colour of its k nearest examples. That weighs an example by its rank: 1 up to rank k, and 0 after. But an example’s rank depends on where every other example is, so its weight jumps when some other one comes closer. This is what makes the sharp edges and the islands.',
    figures: [
      {
        name: 'k1',
        title: 'k = 1',
        flags: { k: '1' },
        caption: 'Each example colours the cell of points that are nearest to it.',
      },
      {
        name: 'k2',
        title: 'k = 2',
        flags: { k: '2' },
        caption:
          'The black island has no example in it. It is where the two black examples on either side are both nearer than any white one, though each of them stands in grey.',
      },
      {
        name: 'k3',
        title: 'k = 3',
        flags: { k: '3' },
        caption: 'A larger k gives more cells, and no softer edges.',
      },
      {
        name: 'colors',
        title: 'Five colours, k = 3',
        flags: { k: '3' },
        colors: COLORS,
        caption: 'Red, green and blue are each averaged.',
      },
      {
        name: 'manhattan',
        title: 'Manhattan distance',
        flags: { k: '3', metric: 'manhattan' },
        colors: COLORS,
        caption: 'Another metric has other ideas of what is near.',
      },
    ],
  },
  {
    title: 'Weighted means of all the examples',
    lesson:
      'Weights by rank depend on the whole training set, however gently they fall. A weight by distance alone depends only on the pixel and that one example, so it changes smoothly, and the edges and islands go.',
    figures: [
      {
        name: 'rank',
        title: '1 / rank²',
        flags: { weights: 'rank' },
        caption:
          'Every example counts, but an edge still appears wherever a black and a white one swap ranks.',
      },
      {
        name: 'inverse',
        title: '1 / d⁸',
        flags: { weights: 'inverse', alpha: '8' },
        caption:
          'It is smooth, and exact at each example. As the power grows, it tends to the picture for k\u00a0=\u00a01.',
      },
      {
        name: 'softened',
        title: '1 / (100 + d)³²',
        flags: { weights: 'softened', alpha: '32', offset: '100' },
        caption:
          'The offset keeps the weight finite at an example, and evens out the width of the borders.',
      },
      {
        name: 'gaussian',
        title: 'Gaussian, 25 wide',
        flags: { weights: 'gaussian', offset: '25' },
        caption: 'A narrow bell blurs the borders. A wide one would blend whole cells.',
      },
    ],
  },
  {
    title: 'Coercion',
    lesson:
      'Replacing each mean with the nearest of the examples’ colours turns regression into classification. With a small power α, distant examples weigh nearly as much as near ones, so far pixels take the colour of the majority.',
    figures: [
      {
        name: 'coerced-softened',
        title: 'Softened, coerced',
        flags: { weights: 'softened', coerce: 'end' },
        caption: 'The cells of k = 1, with rounded corners.',
      },
      {
        name: 'coerced-0.5',
        title: '1 / √d, coerced',
        flags: { weights: 'inverse', alpha: '0.5', coerce: 'end' },
        caption: 'White wins everywhere but at the black examples themselves, under their markers.',
      },
      {
        name: 'coerced-1',
        title: '1 / d, coerced',
        flags: { weights: 'inverse', alpha: '1', coerce: 'end' },
        caption: 'Each black example holds a little ground.',
      },
      {
        name: 'coerced-2',
        title: '1 / d², coerced',
        flags: { weights: 'inverse', alpha: '2', coerce: 'end' },
        caption: 'Black holds more, yet far from any example white still tends to win.',
      },
      {
        name: 'palette',
        title: 'A given palette',
        flags: { weights: 'inverse', alpha: '2', palette: 'black,teal,darkgray,wheat,white' },
        caption: 'Five colours, which draw the contours of the mean.',
      },
    ],
  },
  {
    title: 'Iterative painting',
    lesson:
      'Pick a random point, predict it, add it to the examples, and repeat 20,000 times. An early guess becomes evidence for later ones, so chance decides where the borders go.',
    figures: [
      {
        name: 'iterative-k1-seed1',
        title: 'k = 1, seed 1',
        flags: { k: '1', iterate: STEPS, seed: '1' },
        caption: 'Straight borders turn ragged.',
      },
      {
        name: 'iterative-k1-seed2',
        title: 'k = 1, seed 2',
        flags: { k: '1', iterate: STEPS, seed: '2' },
        caption: 'The same examples with other random points give another picture.',
      },
      {
        name: 'iterative-k2',
        title: 'k = 2',
        flags: { k: '2', iterate: STEPS },
        caption: 'Means of means fill in the greys.',
      },
      {
        name: 'iterative-k6',
        title: 'k = 6',
        flags: { k: '6', iterate: STEPS },
        caption: 'The first guesses are all grey, and they soon outnumber the examples.',
      },
      {
        name: 'iterative-k3-end',
        title: 'k = 3, coerced at the end',
        flags: { k: '3', iterate: STEPS, coerce: 'end' },
        caption: 'The added points keep their greys, so the borders follow a blurred picture.',
      },
      {
        name: 'iterative-k3-running',
        title: 'k = 3, running coercion',
        flags: { k: '3', iterate: STEPS, coerce: 'running' },
        caption:
          'Each added point is black or white, so a lone black example is outvoted for good.',
      },
    ],
  },
]

export const FIGURES: readonly Figure[] = CHAPTERS.flatMap(({ figures }) => figures)

export function sceneOf({ colors }: Figure, size: Size): Example[] {
  return defaultScene(size).map((example, i) => ({
    ...example,
    color: (colors && parseColor(colors[i % colors.length])) ?? example.color,
  }))
}
