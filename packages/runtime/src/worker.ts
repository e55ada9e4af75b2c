// The script that every worker runs. It is inlined as a string, so it needs no file of its own.
import { isClaimed, type Task, work } from './claims.js'
import type { Invitation, Report } from './protocol.js'
import type { Recipe } from './recipe.js'

const port = (globalThis.process?.getBuiltinModule?.('node:worker_threads').parentPort ??
  globalThis) as unknown as MessagePort

const EMPTY_MODULE = 'data:text/javascript,'

function report(message: Report): void {
  port.postMessage(message)
}

async function make(recipe: Recipe, thread: number): Promise<unknown> {
  const parts = await Promise.all((recipe.parts ?? []).map((part) => make(part, thread)))
  return (await import(recipe.module))[recipe.name](recipe.data, { thread, parts })
}

async function join({ recipe, range, thread }: Invitation): Promise<void> {
  if (isClaimed(range)) return
  // A policy may forbid the import, or memory may be short. Nothing is claimed yet, so the calling
  // thread does it all. A recipe can ask for the user to be told.
  const task = await make(recipe, thread).catch((reason) => {
    if (typeof reason?.warning === 'string') report({ kind: 'warning', text: reason.warning })
  })
  if (!task) return
  for (const chunk of work(range, task as Task<unknown>)) {
    if (chunk) report({ kind: 'chunk', ...chunk })
  }
}

let previous: Promise<void> = Promise.resolve()
port.onmessage = ({ data }: MessageEvent<Invitation>) => {
  previous = previous
    .then(() => join(data))
    .catch((error: unknown) => report({ kind: 'failed', error }))
    .then(() => report({ kind: 'left' }))
}
report({ kind: 'ready' })
// Node loads its module loader on the first import, which is better done before there is a job.
import(EMPTY_MODULE).catch(() => {})
