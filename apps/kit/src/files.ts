import { access, constants, stat } from 'node:fs/promises'
import { dirname, sep } from 'node:path'
import { InputError, reading } from '@nigh/datasets'
import writeFileAtomic from 'write-file-atomic'

/** Fails before the work is done, and not after it, if a file cannot go here. */
export async function checkWritable(path: string): Promise<void> {
  await reading(dirname(path), access(dirname(path) + sep, constants.W_OK))
  const existing = await stat(path).catch(() => undefined)
  if (existing && !existing.isFile())
    throw new InputError(`${path}: exists, and is not a plain file`)
}

/** Whatever happens, the file is either whole or as it was. */
export function writeWhole(path: string, contents: string | Uint8Array): Promise<void> {
  return reading(path, writeFileAtomic(path, Buffer.from(contents)))
}
