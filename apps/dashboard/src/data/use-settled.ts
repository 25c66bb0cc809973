import { useEffect, useState } from 'preact/hooks'

const TYPING_MS = 150

/** The text once the user has stopped typing it. */
export function useSettled(text: string): string {
  const [settled, setSettled] = useState(text)
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_MS)
    return () => clearTimeout(timer)
  }, [text])
  return settled
}
