// Strokes drawn from geometry, so that a change to them is exact. Edges fade over two pixels, as a scan's do.

export const SIZE = { width: 28, height: 28 }

export const SHAPES = {
  seven: [
    [-6, -8],
    [6, -8],
    [-2, 9],
  ],
  zed: [
    [-6, -8],
    [6, -8],
    [-6, 8],
    [6, 8],
  ],
  ell: [
    [-5, -9],
    [-5, 8],
    [6, 8],
  ],
  cup: [
    [-6, -8],
    [-6, 5],
    [0, 9],
    [6, 5],
    [6, -8],
  ],
}

export function draw(
  shape,
  { dx = 0, dy = 0, turn = 0, weight = 1.3 } = {},
  { width, height } = SIZE,
) {
  const scale = Math.min(width, height) / 28
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)]
  const corners = shape.map(([x, y]) => [cos * x - sin * y + dx, sin * x + cos * y + dy])
  return new Uint8Array(width * height).map((_, i) => {
    const place = [
      ((i % width) - (width - 1) / 2) / scale,
      (Math.floor(i / width) - (height - 1) / 2) / scale,
    ]
    const gap = Math.min(...corners.slice(1).map((end, j) => toSegment(place, corners[j], end)))
    return 255 * Math.max(0, Math.min(1, ((weight - gap) * scale) / 2 + 0.5))
  })
}

function toSegment([x, y], [ax, ay], [bx, by]) {
  const [dx, dy] = [bx - ax, by - ay]
  const along = Math.max(0, Math.min(1, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)))
  return Math.hypot(x - ax - along * dx, y - ay - along * dy)
}

/** Blank, full, and a single pixel at each end and in the middle. */
export function oddImages({ width, height }) {
  const area = width * height
  const dot = (at, level) => new Uint8Array(area).fill(level, at, at + 1)
  return [
    dot(0, 0),
    new Uint8Array(area).fill(255),
    dot(0, 255),
    dot(area >> 1, 1),
    dot(area - 1, 90),
  ]
}
