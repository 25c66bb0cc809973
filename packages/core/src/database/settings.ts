import { anyText, optionalSetting, type SettingsOf, setting, wholeNumber } from '@openagentemail/tool-schema'
import * as v from 'valibot'

export const databaseSettings = {
  DATA_DIR: setting(anyText, './data', 'Folder of the embedded database and the generated admin key.'),
  DATABASE_URL: optionalSetting(
    v.pipe(v.string(), v.trim(), v.regex(/^postgres(ql)?:\/\//, 'must start with postgres://')),
    'A PostgreSQL 15 or later to use in place of the embedded database.',
  ),
  DATABASE_POOL_SIZE: setting(wholeNumber(2, 1000), 10, 'Connections to that PostgreSQL, for each server.'),
}

export type DatabaseSettings = SettingsOf<typeof databaseSettings>
