import {
  CHAPTERS,
  type Figure,
  Painting,
  type Picture,
  parseSettings,
  sceneOf,
} from '@nigh/renderer'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Pending, useAsync } from './parts/async.js'
import { Raster } from './parts/raster.js'

function paint(figure: Figure, signal: AbortSignal): Promise<Picture> {
  const settings = parseSettings(figure.flags)
  if ('left' in settings) throw new Error(settings.left.join('\n'))
  return new Painting(sceneOf(figure, settings.right), settings.right).finish({ signal })
}

export default function Gallery(): VNode {
  const [pictures, setPictures] = useState<Readonly<Record<string, Picture>>>({})
  const progress = useAsync(async (signal) => {
    // One at a time, so that the first are there to look at while the rest are painted.
    for (const figure of CHAPTERS.flatMap(({ figures }) => figures)) {
      const picture = await paint(figure, signal)
      setPictures((earlier) => ({ ...earlier, [figure.name]: picture }))
    }
    return true
  }, [])
  return (
    <>
      {CHAPTERS.map(({ title, lesson, figures }) => (
        <section key={title}>
          <h2>{title}</h2>
          <p>{lesson}</p>
          <div class="panels tiles">
            {figures.map(({ name, title, caption }) => (
              <figure key={name}>
                {pictures[name] ? (
                  <Raster picture={pictures[name]} label={title} />
                ) : (
                  <div class="plane" />
                )}
                <figcaption>
                  <b>{title}.</b> {caption}
                </figcaption>
              </figure>
            ))}
          </div>
        </section>
      ))}
      {!progress.value && <Pending of={progress} />}
    </>
  )
}
