import { answers, HOST, run, startDaemon, temporaryFolder } from '@openagentemail/testkit/peers/daemon'
import { freePort } from '@openagentemail/testkit/peers/free-port'
import { installed, programPath } from '@openagentemail/testkit/peers/installed'
import { startPostgres } from '@openagentemail/testkit/peers/postgres'
import { runCli } from '@openagentemail/testkit/program'
import { startServer } from '@openagentemail/testkit/server'
import { describe, expect, test } from 'vitest'
import { isAccountsOnly } from '../../src/mode.ts'
import { composed } from './compose.ts'

const ALL = ['mx', 'postgres', 'caddy', 'postfix', 'ntfy']
const SETTINGS = {
  DOMAIN: 'agents.test',
  PUBLIC_HOSTNAME: 'mail.agents.test',
  NTFY_HOSTNAME: 'ntfy.agents.test',
  POSTGRES_PASSWORD: 'p@ss/w:rd#',
  POSTFIX_PASSWORD: 'for postfix',
  NTFY_ADMIN_PASSWORD: 'for $ntfy %s',
}

const published = ({ services }) =>
  Object.entries(services).flatMap(([name, { ports = [] }]) =>
    ports.map(({ host_ip, published, protocol }) => `${name} ${host_ip}:${published}/${protocol}`),
  )

describe.skipIf(!installed('docker-compose'))('Compose', () => {
  test('alone, it needs no setting and publishes only on loopback', async () => {
    expect(published(await composed([]))).toEqual(['api 127.0.0.1:3100/tcp', 'api 127.0.0.1:2525/tcp'])
  })

  test('with every part, only mail and the proxy are public, and the server takes the settings', async () => {
    const config = await composed(ALL, SETTINGS)
    expect(published(config).filter((port) => !port.includes('127.0.0.1'))).toEqual([
      'api 0.0.0.0:25/tcp',
      'caddy 0.0.0.0:80/tcp',
      'caddy 0.0.0.0:443/tcp',
      'caddy 0.0.0.0:443/udp',
    ])
    const { stdout } = await runCli(config.services.api.environment, 'doctor', '--no-connect')
    expect(stdout).toContain('Settings: All are valid.')
  })

  test.each(Object.keys(SETTINGS))('%s has no default', async (name) => {
    await expect(composed(ALL, { ...SETTINGS, [name]: '' })).rejects.toThrow(`${name} is missing`)
  })

  // A volume under a new name would be empty, and the upgrade would seem to have lost everything.
  test('the data stays in the same volumes, whatever the folder and .env', async () => {
    const { services, volumes } = await composed(ALL, { ...SETTINGS, DATA_DIR: './data' })
    const kept = Object.values(services)
      .flatMap((service) => service.volumes.filter(({ type }) => type === 'volume'))
      .map(({ source, target }) => [volumes[source].name, target])
    expect(Object.fromEntries(kept)).toEqual({
      openagentemail_data: services.api.environment.DATA_DIR,
      openagentemail_caddy: '/data',
      openagentemail_ntfy: '/var/lib/ntfy',
      openagentemail_postfix: '/var/spool/postfix',
      openagentemail_postgres: '/var/lib/postgresql',
    })
  })

  test('the accounts part serves only accounts, on the old port', async () => {
    const config = await composed(['accounts'], {
      ACCOUNTS_DIR: '/srv/mail',
      AUTH_TOKEN: 't',
      DOMAIN: 'a.test',
    })
    expect(published(config)).toEqual(['api 127.0.0.1:3220/tcp'])
    expect(isAccountsOnly(config.services.api.environment)).toBe(true)
  })

  test.skipIf(!installed('postgresql'))(
    'the server logs in to PostgreSQL, whatever the password holds',
    async () => {
      const { api, postgres } = (await composed(['postgres'], SETTINGS)).services
      const { POSTGRES_USER: user, POSTGRES_PASSWORD: password } = postgres.environment
      await using database = await startPostgres()
      const statements = [
        `create user ${user} password '${password}'`,
        `create database ${user} owner ${user}`,
        `do $$ begin execute format('copy (select %L) to %L', 'host all all all scram-sha-256', current_setting('hba_file')); end $$`,
        'select pg_reload_conf()',
      ]
      await run(programPath('psql'), [database.url, ...statements.flatMap((statement) => ['-c', statement])])
      const DATABASE_URL = api.environment.DATABASE_URL.replace('@postgres/', `@${HOST}:${database.port}/`)
      await expect(startServer({ env: { DATABASE_URL, PGPASSWORD: 'wrong' } })).rejects.toThrow(
        'DATABASE_URL',
      )
      await using server = await startServer({
        env: { DATABASE_URL, PGPASSWORD: api.environment.PGPASSWORD },
      })
      expect((await server.request('GET', '/healthz')).status).toBe(200)
    },
  )

  test.skipIf(!installed('ntfy'))('ntfy, started as in its service, lets only the server in', async () => {
    const { api, ntfy } = (await composed(ALL, SETTINGS)).services
    const port = await freePort()
    const url = `http://${HOST}:${port}`
    const local = {
      NTFY_LISTEN_HTTP: `${HOST}:${port}`,
      NTFY_AUTH_FILE: 'auth.db',
      NTFY_CACHE_FILE: 'cache.db',
    }
    await using daemon = await startDaemon({
      command: ntfy.entrypoint,
      env: { ...ntfy.environment, ...local },
      folder: await temporaryFolder('ntfy'),
      ports: [port],
      isReady: () => answers(port),
    })
    await daemon.stop()
    await daemon.start()
    const { NTFY_ENABLED, NOTIFY_PUBLIC_URL, NTFY_ADMIN_PASSWORD } = api.environment
    await using server = await startServer({
      env: { NTFY_ENABLED, NOTIFY_PUBLIC_URL, NTFY_ADMIN_PASSWORD, NTFY_INTERNAL_URL: url },
    })
    const post = async (path, body) =>
      (await server.request('POST', path, { token: server.env.API_KEYS, body })).json()
    expect((await post('/v1/notify/verify', {})).channels).toContain('ntfy')
    const phone = await post('/v1/notify/devices', { publicUrl: NOTIFY_PUBLIC_URL, displayName: 'Phone' })
    expect(phone).toHaveProperty('password')
    expect((await fetch(`${url}/topic/json?poll=1`)).status).toBe(403)
  })
})
