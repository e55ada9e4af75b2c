// Runs one trial in this process, which is new, and prints its seconds.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { contend } from './contender.js'
import type { Trial } from './workloads.js'

const trial: Trial = JSON.parse(process.argv[2])
const { seconds, answers } = await contend(trial, readFileSync(join(trial.folder, 'rows')).buffer)
writeFileSync(join(trial.folder, 'answers'), answers)
console.log(seconds)
