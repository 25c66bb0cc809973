/** Settings that start a program's clock at this time. */
export function clockAt(time) {
  return {
    CLOCK_STARTS_AT: new Date(time).toISOString(),
    NODE_OPTIONS: `--import=${new URL('./clock.mjs', import.meta.url)}`,
  }
}
