import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** A path from the built benchmark's folder. */
export function besideThis(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url))
}

export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
}

/** Runs a program to its end, and parses the last line that it prints. */
export function ask<Answer>(program: string, args: string[], env = process.env): Answer {
  const output = execFileSync(program, args, {
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  return JSON.parse(output.trim().split('\n').at(-1) as string)
}
