import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { reading } from '@nigh/datasets'
import { checkWritable, type OnProgress, settle, writeWhole } from '@nigh/kit'
import { renderPage } from '@nigh/kit/page'
import type { VNode } from 'preact'
import { formatExamples } from './examples-file.js'
import { CHAPTERS, FIGURES, type Figure, sceneOf } from './figures.js'
import { type Flags, TEXT_FLAGS } from './flags.js'
import { drawMarkers } from './markers.js'
import { Painting } from './painting.js'
import { blankPicture } from './picture.js'
import { pngOf } from './png.js'
import { defaultScene, type Size } from './scene.js'
import { parseSettings } from './settings.js'

const TITLE = 'What a nearest-neighbour regressor learns'

const STYLE = `
section div, header { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr)); gap: 1.5rem; }
header { margin-top: 1.5rem; }
header p { margin-top: 0; }
img { display: block; width: 100%; height: auto; border: 1px solid var(--line); }
figcaption { margin-top: 0.5rem; color: var(--faint); font-size: 0.9rem; }
figcaption b { color: var(--ink); }
code { display: block; margin-top: 0.25rem; font-size: 0.75rem; }
`

const EXAMPLES: Figure = {
  name: 'examples',
  title: 'The examples',
  caption: 'Five are black and ten are white. Each has a red border.',
  flags: {},
}

/** Writes every figure and a page of them, and returns the page's path. */
export async function writeGallery(
  folder: string,
  size: string | undefined,
  onProgress: OnProgress,
): Promise<string> {
  const view = settle(parseSettings({ size }))
  const pathOf = ({ name }: Figure): string => join(folder, `${name}.png`)
  const page = join(folder, 'index.html')
  await reading(folder, mkdir(folder, { recursive: true }))
  for (const path of [page, ...[EXAMPLES, ...FIGURES].map(pathOf)]) await checkWritable(path)

  const alone = blankPicture(view)
  drawMarkers(alone, defaultScene(view))
  await writeWhole(pathOf(EXAMPLES), pngOf(alone))
  for (const [i, figure] of FIGURES.entries()) {
    const painting = new Painting(
      sceneOf(figure, view),
      settle(parseSettings({ ...figure.flags, size })),
    )
    await writeWhole(pathOf(figure), pngOf(await painting.finish()))
    if (figure.colors)
      await writeWhole(join(folder, `${figure.name}.csv`), formatExamples(painting.examples))
    onProgress(i + 1, FIGURES.length)
  }
  await writeWhole(page, renderPage(TITLE, STYLE, <Gallery size={view} />))
  return page
}

function Gallery({ size }: { readonly size: Size }): VNode {
  return (
    <main>
      <h1>{TITLE}</h1>
      <header>
        <Plate figure={EXAMPLES} size={size} />
        <p>
          A picture is a regression problem: the input is a pixel’s place, and the output is its
          colour. Given a few examples, painting the prediction at every pixel shows all that a
          method has learned from them. Under each figure are its options for <kbd>nigh render</kbd>
          .
        </p>
      </header>
      {CHAPTERS.map(({ title, lesson, figures }) => (
        <section key={title}>
          <h2>{title}</h2>
          <p>{lesson}</p>
          <div>
            {figures.map((figure) => (
              <Plate key={figure.name} figure={figure} size={size} />
            ))}
          </div>
        </section>
      ))}
    </main>
  )
}

function Plate({ figure, size }: { readonly figure: Figure; readonly size: Size }): VNode {
  const { name, title, caption, flags, colors } = figure
  return (
    <figure>
      <img src={`${name}.png`} alt={title} width={size.width} height={size.height} />
      <figcaption>
        <b>{title}.</b> {caption}
        <code>
          {colors && `--examples ${name}.csv `}
          {spellFlags(flags)}
        </code>
      </figcaption>
    </figure>
  )
}

function spellFlags(flags: Flags): string {
  return TEXT_FLAGS.flatMap((name) => (name in flags ? `--${name} ${flags[name]}` : [])).join(' ')
}
