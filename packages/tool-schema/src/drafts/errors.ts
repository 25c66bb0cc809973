export const draftErrors = {
  draft_changed: 409,
  draft_closed: 409,
  too_many_drafts: 409,
} as const
