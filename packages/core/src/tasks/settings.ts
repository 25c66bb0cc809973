export const taskSettings = {}
