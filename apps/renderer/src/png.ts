import { encode } from 'fast-png'
import type { Picture } from './picture.js'

export function pngOf({ width, height, data }: Picture): Uint8Array<ArrayBuffer> {
  return encode({ width, height, data }) as Uint8Array<ArrayBuffer>
}
