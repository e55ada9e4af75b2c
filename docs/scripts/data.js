// Writes the data of the live examples. It is gzipped here, since a static host may not do that.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { loadMnist } from '@nigh/datasets'
import wordListPath from 'word-list'
import { PIXELS, TEST_DIGITS, TRAINING_DIGITS } from '../live/subset.js'

const { train, test } = await loadMnist()
const digits = [
  train.pixels.subarray(0, TRAINING_DIGITS * PIXELS),
  test.pixels.subarray(0, TEST_DIGITS * PIXELS),
  train.labels.subarray(0, TRAINING_DIGITS),
  test.labels.subarray(0, TEST_DIGITS),
]

mkdirSync('live/generated', { recursive: true })
writeFileSync(
  'live/generated/digits.bin',
  gzipSync(Buffer.concat(digits.map((part) => Uint8Array.from(part)))),
)
writeFileSync('live/generated/words.bin', gzipSync(readFileSync(wordListPath)))
