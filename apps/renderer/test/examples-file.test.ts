import { describe, expect, it } from 'vitest'
import { parseExamples } from '../src/examples-file.js'

const read = (text) => parseExamples(Buffer.from(text), 'f.csv')

describe('an examples file', () => {
  it.each([
    'x,y,color\n1.5,2,red\n-3,40,#00f',
    '\uFEFFX, Y, Colour\r\n1.5, 2, RED\r\n\r\n,,\r\n-3,4e1,"rgb(0, 0, 255)"\r\n',
    'My points, 2 of them\n\ncolor;note;y;x\nrgb(255, 0, 0);a,b;2;1,5\nhsl(240 100% 50%);;40;-3',
    'sep=\t\rx\ty\tcolor\t\r+1.5\t2.\t#F00\t\r−3\t40\tblue\t',
  ])('reads %j', (text) => {
    expect(read(text)).toEqual([
      { x: 1.5, y: 2, color: [255, 0, 0] },
      { x: -3, y: 40, color: [0, 0, 255] },
    ])
  })

  it.each([
    [' \n', 'f.csv: is empty'],
    ['x,y,color\n', 'no examples'],
    ['1,2,red', 'no header with the columns x, y and color'],
    ['x,y,x,color', 'row 1: two columns are called x'],
    ['x,y,color\n\n1,,red', 'row 3: y is missing'],
    ['x,y,color\n1,0x10,red', 'row 2: y is "0x10", not a number'],
    ['x,y,color\n1,2,255', 'color is "255", not an opaque CSS colour'],
    ['x,y,color\n1,2,rgb(1px 2 3)', 'row 2: color is'],
    ['x,y,color\n1,2,#ff000080', 'not an opaque'],
    ['x,y,color\n1,2,rgb(1,2,3)', 'row 2: has more cells than the header'],
    ['x,y,color\n1,2,"red\n3,4,blue', 'row 2: a quotation mark'],
    ['x;y;color\n1,250;2;red', 'thousands or decimals'],
    [Buffer.from('x,y,color', 'utf16le'), 'UTF-8'],
  ])('refuses %j', (text, cause) => {
    expect(() => read(text)).toThrow(cause)
  })
})
