import { contend } from './contender.js'
import type { Trial } from './workloads.js'

export async function run(trial: Trial): Promise<number> {
  const { seconds, answers } = await contend(trial, await (await fetch('/rows')).arrayBuffer())
  await fetch('/answers', { method: 'PUT', body: answers })
  return seconds
}
