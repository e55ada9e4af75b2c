// The options as text. The command line, the page's controls and its URL all spell them this way.

export interface Flags {
  readonly size?: string
  readonly k?: string
  readonly weights?: string
  readonly alpha?: string
  readonly offset?: string
  readonly metric?: string
  readonly coerce?: string
  readonly palette?: string
  readonly iterate?: string
  readonly seed?: string
  readonly markers?: boolean
}

export const TEXT_FLAGS = [
  'size',
  'k',
  'weights',
  'alpha',
  'offset',
  'metric',
  'coerce',
  'palette',
  'iterate',
  'seed',
] as const

export const WEIGHT_NAMES = ['uniform', 'rank', 'inverse', 'softened', 'gaussian'] as const

export const METRIC_NAMES = [
  'euclidean',
  'manhattan',
  'chebyshev',
  'cosine',
  'angular',
  'hamming',
  'jaccard',
  'squared-euclidean',
] as const
