import { damerauLevenshtein, type Edit, editScript, levenshtein } from '@nigh/edit-distance'
import { bruteForce } from '@nigh/indexes'
import type { Index, Neighbor } from '@nigh/metric-space'
import type { ComponentChild, VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Pending, useAsync } from './parts/async.js'
import { fetchWords } from './parts/data.js'

async function indexWords(): Promise<Index<string>> {
  const index = bruteForce(damerauLevenshtein, await fetchWords())
  // The first search also makes the words' signatures, which is no part of a keystroke's time.
  index.nearest('a', 1)
  return index
}

/** Among words that are equally near, those with the same letters come first. */
function suggest(index: Index<string>, typed: string): Neighbor[] {
  const letters = (word: string): string => [...word].sort().join('')
  const oddness = ({ id }: Neighbor): number =>
    levenshtein(letters(typed), letters(index.point(id)))
  const near = index.nearest(typed, 40)
  return near.sort((a, b) => a.distance - b.distance || oddness(a) - oddness(b)).slice(0, 5)
}

export default function Spelling(): VNode {
  const [typed, setTyped] = useState('nieghbourhod')
  const words = useAsync(indexWords, [])
  const index = words.value
  if (!index) return <Pending of={words} />
  const query = typed.trim().toLowerCase()
  const start = performance.now()
  const suggestions = query ? suggest(index, query) : []
  const milliseconds = performance.now() - start
  return (
    <>
      <input
        class="text"
        aria-label="A word"
        placeholder="Type a word"
        value={typed}
        maxLength={40}
        spellcheck={false}
        autocapitalize="none"
        autocomplete="off"
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <div class="verdicts">
        {suggestions.map(({ id }) => (
          <Suggestion key={id} typed={query} word={index.point(id)} />
        ))}
      </div>
      {query && (
        <p class="note">
          The nearest of {index.size.toLocaleString('en')} words, found in{' '}
          <b>{milliseconds.toFixed(1)} ms</b>.
        </p>
      )}
    </>
  )
}

function Suggestion({ typed, word }: { readonly typed: string; readonly word: string }): VNode {
  const edits = editScript(typed, word)
  return (
    <div class="result suggestion">
      <b class="word">{word}</b>
      <span>
        <span class="word">{markUp([...typed], edits)}</span>{' '}
        <span class="note">{edits.length === 1 ? '1 edit' : `${edits.length} edits`}</span>
      </span>
    </div>
  )
}

function markUp(letters: readonly string[], edits: readonly Edit[]): ComponentChild[] {
  const parts: ComponentChild[] = []
  let next = 0
  for (const edit of edits) {
    parts.push(letters.slice(next, edit.from).join(''))
    if ('removed' in edit) parts.push(<del>{edit.removed}</del>)
    if ('added' in edit) parts.push(<ins>{edit.added}</ins>)
    next = edit.from + Number('removed' in edit)
  }
  return [...parts, letters.slice(next).join('')]
}
