// Prints the milliseconds from just before importing Nigh to the answer of one small query.
const points = Array.from({ length: 150 }, () => Array.from({ length: 4 }, Math.random))

const start = performance.now()
const [{ createIndex }, { euclidean }] = await Promise.all([
  import('@nigh/indexes'),
  import('@nigh/vector'),
])
const [{ id }] = createIndex(euclidean, points).nearest(points[42], 3)
const milliseconds = performance.now() - start

if (id !== 42) throw new Error('The small job gave a wrong answer')
console.log(milliseconds)
