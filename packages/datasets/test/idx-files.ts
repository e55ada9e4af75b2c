import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { temporaryFolder } from '../../tooling/test/workspace.js'

export function idx(shape, body, type = 8) {
  const header = Buffer.alloc(4 + 4 * shape.length)
  header.set([0, 0, type, shape.length])
  for (const [i, length] of shape.entries()) header.writeUInt32BE(length, 4 + 4 * i)
  return Buffer.concat([header, Buffer.from(body)])
}

/** Three training images and two test images, of which the second is mislabelled. */
export const SMALL_SET = {
  'train-images-idx3-ubyte': idx([3, 1, 2], [0, 0, 100, 100, 200, 200]),
  'train-labels-idx1-ubyte': idx([3], [4, 5, 6]),
  't10k-images-idx3-ubyte': idx([2, 1, 2], [1, 1, 199, 199]),
  't10k-labels-idx1-ubyte': idx([2], [4, 5]),
}

export function folderWith(files) {
  const folder = temporaryFolder()
  for (const [name, bytes] of Object.entries(files))
    if (bytes) writeFileSync(join(folder, name), bytes)
  return folder
}
