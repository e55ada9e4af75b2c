import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { reading } from '@nigh/datasets'
import { checkWritable, settle, withProgressBar, writeWhole } from '@nigh/kit'
import { all, demand, fileEndingIn, parse } from '@nigh/kit/flags'
import { MOST_FILE_BYTES, parseExamples } from './examples-file.js'
import type { Flags } from './flags.js'
import { Painting } from './painting.js'
import { pngOf } from './png.js'
import { defaultScene, type Example } from './scene.js'
import { isRunningInVain, parseSettings, unusedFlags } from './settings.js'

export interface CommandFlags extends Flags {
  readonly examples?: string
  readonly out?: string
  readonly gallery?: string
}

/** Returns the path of what it wrote. */
export async function run(flags: CommandFlags): Promise<string> {
  const { gallery, size, examples } = flags
  if (gallery !== undefined) {
    const { writeGallery } = await import('./gallery.js')
    return withProgressBar('Painting', (onProgress) => writeGallery(gallery, size, onProgress))
  }
  const { settings, out = '' } = settle(
    all({
      settings: parseSettings(flags),
      out: parse('--out', fileEndingIn('.png'), flags.out),
      _: demand(
        flags.out !== undefined,
        'Say where the picture goes, with --out FILE.png or --gallery FOLDER',
      ),
    }),
  )
  for (const name of unusedFlags(flags))
    console.error(`warning: --${name} has no effect with these options`)
  if (isRunningInVain(flags))
    console.error('warning: without --iterate, running coercion is the same as end')
  await checkWritable(out)
  const scene = examples === undefined ? defaultScene(settings) : await readExamples(examples)
  const painting = new Painting(scene, settings)
  const picture = await withProgressBar('Painting', (onProgress) => painting.finish({ onProgress }))
  await writeWhole(out, pngOf(picture))
  return out
}

/** One byte past the limit is enough to refuse the file. */
async function readExamples(path: string): Promise<Example[]> {
  return parseExamples(
    await reading(path, buffer(createReadStream(path, { end: MOST_FILE_BYTES }))),
    path,
  )
}
