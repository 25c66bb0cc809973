import { useLayoutEffect } from 'preact/hooks'

/** Single-key shortcuts, which rest while the user types or a dialog is open. */
export function useKeys(actions: Record<string, (() => unknown) | undefined>): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const action = actions[event.key]
      const busy =
        (event.target as Element).closest('input, textarea, select') || document.querySelector('dialog')
      if (!action || busy || event.metaKey || event.ctrlKey || event.altKey) return
      event.preventDefault()
      action()
    }
    addEventListener('keydown', onKey)
    return () => removeEventListener('keydown', onKey)
  })
}
