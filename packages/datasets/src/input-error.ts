/** A fault in what the user supplied, as opposed to one in Nigh. */
export class InputError extends Error {
  override readonly name = 'InputError'
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'not a folder',
  EEXIST: 'a file, not a folder',
  EISDIR: 'a folder, not a file',
  EACCES: 'permission denied',
  ERR_FS_FILE_TOO_LARGE: 'larger than the limit of 2 GiB',
}

/** Awaits a file system call, and reports its failure as an `InputError` about `path`. */
export function reading<Result>(path: string, call: Promise<Result>): Promise<Result> {
  return call.catch((cause: NodeJS.ErrnoException) => {
    throw new InputError(`${path || '""'}: ${CAUSES[cause.code ?? ''] ?? cause.message}`, { cause })
  })
}
