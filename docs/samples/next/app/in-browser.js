'use client'
import { useEffect, useState } from 'react'
import { countFound } from './search.js'

export function InBrowser() {
  const [count, setCount] = useState()
  useEffect(() => void countFound().then(setCount), [])
  return count === undefined ? null : <output id="browser">{count}</output>
}
