export async function timed<Result>(
  action: () => Result | Promise<Result>,
): Promise<[milliseconds: number, Result]> {
  const start = performance.now()
  const result = await action()
  return [performance.now() - start, result]
}
