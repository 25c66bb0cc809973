/** Holds `{ key }` on a PostgreSQL server with no API_KEYS. */
export const ADMIN_KEY_RECORD = 'admin-key'
