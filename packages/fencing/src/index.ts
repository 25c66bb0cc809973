export { fenceContent, removeDelimiters } from './content-fence.ts'
export { fenceExternal, neutraliseMarkers } from './external-fence.ts'
