import { access, constants, stat } from 'node:fs/promises'
import { dirname, sep } from 'node:path'
import { InputError, reading } from '@nigh/datasets'
import writeFileAtomic from 'write-file-atomic'

/** Fails before the work is done, and not after it, if a file cannot go here or would replace an input. */
export async function checkWritable(path: string, inputs: readonly string[] = []): Promise<void> {
  await reading(dirname(path), access(dirname(path) + sep, constants.W_OK))
  const existing = await stat(path).catch(() => undefined)
  if (existing && !existing.isFile())
    throw new InputError(`${path}: exists, and is not a plain file`)
  for (const input of existing ? inputs : []) {
    const other = await stat(input).catch(() => undefined)
    if (other?.ino === existing?.ino && other?.dev === existing?.dev)
      throw new InputError(`${path}: is the input ${input}, which is never written over`)
  }
}

/** Whatever happens, the file is either whole or as it was. */
export function writeWhole(path: string, contents: string | Uint8Array): Promise<void> {
  return reading(
    path,
    writeFileAtomic(
      path,
      typeof contents === 'string'
        ? contents
        : Buffer.from(contents.buffer, contents.byteOffset, contents.length),
    ),
  )
}
