import { execFileSync } from 'node:child_process'
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ask, besideThis, findProgram } from './processes.js'
import type { Trial } from './workloads.js'

const HOME = besideThis('../.peers')
const PYTHON_HOME = join(HOME, 'python')

/** Installs the peers from conda-forge, unless that was done for the same list of packages. */
export function installPeers(): void {
  const wanted = besideThis('../peers/environment.yml')
  const installed = join(PYTHON_HOME, 'environment.yml')
  if (existsSync(installed) && readFileSync(installed).equals(readFileSync(wanted))) return
  const installer = findProgram('micromamba')
  if (!installer)
    throw new Error('The peers are installed with micromamba, which is not on the PATH')
  execFileSync(
    installer,
    ['create', '--yes', '--quiet', '--prefix', PYTHON_HOME, '--file', wanted],
    { stdio: ['ignore', 2, 2] },
  )
  copyFileSync(wanted, installed)
}

/** The path of a Debian package's file or folder. The package is unpacked here if need be. */
export function findData(debianPackage: string, path: string, flag: string): string {
  const found = ['/', HOME].map((root) => join(root, path)).find(existsSync)
  if (found) return found
  if (!findProgram('apt-get'))
    throw new Error(`Name a copy of ${debianPackage}'s ${path} with ${flag}`)
  mkdirSync(HOME, { recursive: true })
  execFileSync('apt-get', ['download', debianPackage], { cwd: HOME, stdio: ['ignore', 2, 2] })
  const archive = readdirSync(HOME).find((name) => name.startsWith(`${debianPackage}_`)) as string
  execFileSync('dpkg-deb', ['--extract', archive, '.'], { cwd: HOME })
  return join(HOME, path)
}

export function askPeers<Answer>(
  verb:
    | 'write_rows'
    | 'uses'
    | 'prepare'
    | 'run'
    | 'judge'
    | 'pairs'
    | 'paint'
    | 'curve'
    | 'recalls'
    | 'write_table'
    | 'evaluate',
  trial: Pick<Trial, 'folder' | 'threads'>,
): Answer {
  // The peers at their best: OpenBLAS picks its own kernels, and idle threads sleep instead of spin.
  const env = {
    ...process.env,
    OPENBLAS_CORETYPE: undefined,
    OPENBLAS_L2_SIZE: undefined,
    OPENBLAS_THREAD_TIMEOUT: '4',
    OPENBLAS_NUM_THREADS: String(trial.threads),
    OMP_WAIT_POLICY: 'passive',
    KMP_BLOCKTIME: '0',
    PYTHONDONTWRITEBYTECODE: '1',
  }
  return ask(
    join(PYTHON_HOME, 'bin/python'),
    [besideThis('../peers/peers.py'), verb, JSON.stringify(trial)],
    env,
  )
}
