import { execFileSync, execSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import ts from 'typescript'
import { afterAll, expect, it } from 'vitest'
import { PLAIN_OUTPUT, pages, root, samplesIn } from '../../packages/tooling/test/samples.js'
import { writeInputs } from './inputs.js'

// Inside the workspace, so that a sample finds the packages.
const scratch = mkdtempSync(join(root, 'docs/try.'))
afterAll(() => rmSync(scratch, { recursive: true }))

const folderOf = (page) => join(scratch, page.replaceAll('/', '-'))

const written = pages.flatMap((page) =>
  samplesIn(page).map((sample, i) => {
    const path = join(folderOf(page), sample.name ?? `${i + 1}.${sample.language}`)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, sample.source)
    return { ...sample, page, path }
  }),
)
const [, inPage] = /<script type="module">(.*?)<\/script>/s.exec(
  readFileSync(join(root, 'docs/samples/plain/index.html'), 'utf8'),
)
writeFileSync(join(scratch, 'plain.js'), inPage)
const programs = [
  ...written.filter(({ language }) => language !== 'sh'),
  { path: join(scratch, 'plain.js') },
]

it('every sample has the right types', () => {
  const { options } = ts.convertCompilerOptionsFromJson(
    JSON.parse(readFileSync(join(root, 'tsconfig.base.json'), 'utf8')).compilerOptions,
    root,
  )
  // JavaScript has no annotations, so its parameters may go untyped.
  const program = ts.createProgram(
    programs.map(({ path }) => path),
    { ...options, checkJs: true, allowJs: true, noImplicitAny: false },
  )
  const host = { ...ts.createCompilerHost({}), getCurrentDirectory: () => scratch }
  expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host)).toBe('')
})

/** The lines that call `nigh`. Other commands are those that CI itself runs. */
const commandsIn = (source) =>
  Array.from(source.matchAll(/^(?:npx nigh|nigh|npm start --) (.*)/gm), ([, rest]) => rest)

it.each([...new Set(written.map(({ page }) => page))])(
  'the samples in %s run, and print what their comments say',
  (page) => {
    const options = {
      cwd: folderOf(page),
      encoding: 'utf8',
      env: PLAIN_OUTPUT,
      stdio: 'pipe',
    } as const
    writeInputs(options.cwd)
    for (const { language, source, prints } of written.filter(
      (each) => each.page === page && !each.name,
    )) {
      if (language === 'sh') {
        for (const rest of commandsIn(source))
          execSync(
            `"${process.execPath}" "${join(root, 'apps/cli/dist/main.js')}" ${rest}`,
            options,
          )
      } else {
        const code = ts.transpile(source, {
          target: ts.ScriptTarget.ESNext,
          module: ts.ModuleKind.ESNext,
        })
        expect(execFileSync(process.execPath, ['--input-type=module', '-e', code], options)).toBe(
          prints,
        )
      }
    }
  },
)

it('every link between files leads somewhere', () => {
  const broken = pages.flatMap((page) =>
    [...readFileSync(join(root, page), 'utf8').matchAll(/\]\((?!http)([^)#]+)/g)]
      .map(([, link]) => join(page, '..', link))
      .filter((path) => !existsSync(join(root, path))),
  )
  expect(broken).toEqual([])
})
