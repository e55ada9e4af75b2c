import {
  type Distance,
  type DistanceOptions,
  distance,
  type Laws,
  type Measure,
  type Portable,
} from '@nigh/metric-space'
import { sequenceKernel } from './kernel.js'
import { betweenSequences, betweenStrings } from './levenshtein.js'
import type { Rule } from './rule.js'
import {
  checkPair,
  type Kind,
  MOST_LENGTH,
  type Sequence,
  STRINGS,
  TOKENS,
  type Tokens,
} from './sequence.js'
import { left, readPair, right } from './symbols.js'

type Options<S extends boolean, Tr extends boolean, I extends boolean> = Laws<S, Tr, I> &
  Pick<DistanceOptions<never>, 'parameters'>

/** The way to make each distance on strings into one on tokens. */
const tokenForms = /* @__PURE__ */ new WeakMap<Distance<string>, () => Distance<Tokens>>()

/** `flipped` is the rule with its arguments swapped, where that differs. */
export function stringDistance<
  S extends boolean = boolean,
  Tr extends boolean = boolean,
  I extends boolean = boolean,
>(
  name: string,
  rule: Portable<Rule>,
  options: Options<S, Tr, I>,
  flipped: Portable<Rule> = rule,
): Distance<string, NoInfer<S>, NoInfer<Tr>, NoInfer<I>> {
  function declareOn<T extends Sequence>(kind: Kind<T>, title: string): Distance<T, S, Tr, I> {
    const kernelFor = (rule: Portable<Rule>) =>
      sequenceKernel({ kind, rule, definition: definitionOf(kind, rule.value) })
    return distance<T, S, Tr, I>(title, definitionOf(kind, rule.value), {
      ...options,
      kernel: kernelFor(rule),
      flippedKernel: () => kernelFor(flipped),
    })
  }
  const onStrings = declareOn(STRINGS, name)
  if (!rule.value.spell) tokenForms.set(onStrings, () => declareOn(TOKENS, `onTokens(${name})`))
  return onStrings
}

/** The same distance between arrays of any tokens, such as words, told apart as a `Map`'s keys are. */
export function onTokens<S extends boolean, Tr extends boolean, I extends boolean>(
  inner: Distance<string, S, Tr, I>,
): Distance<Tokens, S, Tr, I> {
  const form = tokenForms.get(inner)
  if (form) return form() as Distance<Tokens, S, Tr, I>
  throw new TypeError(
    'onTokens() takes a Levenshtein or Damerau distance with fixed costs, or jaroWinkler',
  )
}

function definitionOf<T extends Sequence>(
  kind: Kind<T>,
  { measure, spell, trims }: Rule,
): Measure<T> {
  const isText = (kind as unknown) === STRINGS
  if (!measure && isText) return betweenStrings as Measure<Sequence>
  return (a, b, limit) => {
    if (
      !(
        isText &&
        typeof a === 'string' &&
        typeof b === 'string' &&
        a.length + b.length <= MOST_LENGTH
      )
    )
      checkPair(kind, a, b)
    if (!measure) return betweenSequences(a, b, limit ?? Infinity)
    if (spell) readPair(spell(a), spell(b))
    else readPair(a, b, trims)
    return measure(left, right, limit ?? Infinity)
  }
}
