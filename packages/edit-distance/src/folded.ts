import {
  checkOptions,
  type Distance,
  distance,
  isDistance,
  kernelOf,
  on,
  show,
} from '@nigh/metric-space'

export interface FoldOptions {
  /** Whether letter case is ignored, so that "Straße" is "STRASSE". The default is true. */
  readonly ignoreCase?: boolean
  /** Unicode's normal form, or false for none. The default is NFC. */
  readonly normalize?: 'NFC' | 'NFD' | 'NFKC' | 'NFKD' | false
}

const FORMS: readonly unknown[] = ['NFC', 'NFD', 'NFKC', 'NFKD', false]

/** Any distance on strings, taken after case folding and Unicode normalisation. */
export function folded<S extends boolean, Tr extends boolean, I extends boolean>(
  inner: Distance<string, S, Tr, I>,
  options: FoldOptions = {},
): Distance<string, S, Tr, I> {
  if (!isDistance(inner)) throw new TypeError(`folded() takes a distance, not ${show(inner)}`)
  checkOptions(options, ['ignoreCase', 'normalize'], 'folded')
  const { ignoreCase = true, normalize = 'NFC' } = options
  if (typeof ignoreCase !== 'boolean') throw new TypeError('ignoreCase must be true or false')
  if (!FORMS.includes(normalize)) {
    throw new RangeError(`normalize must be one of ${FORMS.join(', ')}, not ${show(normalize)}`)
  }
  const normal = (text: string): string => (normalize ? text.normalize(normalize) : text)

  function fold(text: string): string {
    // What is not a string is left for the distance to refuse.
    if (typeof text !== 'string') return text
    if (ASCII.test(text)) return ignoreCase ? text.toLowerCase() : text
    return ignoreCase ? normal(foldCase(normal(text))) : normal(text)
  }

  const keyed = on(fold, inner)
  const { symmetric, triangle, integer, lowerBound, flippedKernel } = keyed
  return distance<string, S, Tr, I>(`folded(${inner.name})`, keyed, {
    symmetric,
    triangle,
    integer,
    lowerBound,
    parameters: { ...inner.parameters, ignoreCase, normalize },
    kernel: kernelOf(keyed),
    flippedKernel: flippedKernel as () => ReturnType<typeof kernelOf<string>>,
  })
}

const ASCII = /^[ -~]*$/

/** Going by way of upper case merges ß with ss. Sigma's form must not depend on what follows it. */
function foldCase(text: string): string {
  return text.toLowerCase().toUpperCase().toLowerCase().replaceAll('ς', 'σ')
}
