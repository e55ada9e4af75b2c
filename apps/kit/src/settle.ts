import { InputError } from '@nigh/datasets'
import { isLeft } from 'fp-ts/lib/Either.js'
import type { Checked } from './flags.js'

/** Throws an `InputError` with a line for each fault. */
export function settle<Value>(checked: Checked<Value>): Value {
  if (isLeft(checked)) throw new InputError(checked.left.join('\n'))
  return checked.right
}
