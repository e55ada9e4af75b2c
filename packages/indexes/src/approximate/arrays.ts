import { type ArrayType, shareableBuffer } from '@nigh/runtime'

/** Zeros that workers can read without a copy, if there are many. */
export function allocate<Values>(
  Type: ArrayType<Values>,
  length: number,
  bufferOf = shareableBuffer,
): Values {
  return new Type(bufferOf(length * Type.BYTES_PER_ELEMENT) as ArrayBuffer)
}
