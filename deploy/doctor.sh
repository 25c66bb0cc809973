#!/bin/sh
# Runs `openagentemail doctor` wherever the server is: in the Compose service beside this script, else from this
# clone with its .env, else from PATH. Arguments, such as --json, are passed on.
set -eu
cd "$(dirname "$0")"

service="${OPENAGENTEMAIL_SERVICE:-api}"
if command -v docker >/dev/null && [ -n "$(docker compose ps --quiet "$service" 2>/dev/null)" ]; then
  exec docker compose exec -T "$service" openagentemail doctor "$@"
fi

cd ..
if [ -f apps/api/dist/index.js ]; then
  if [ -f .env ]; then exec node --env-file=.env apps/api/dist/index.js doctor "$@"; fi
  exec node apps/api/dist/index.js doctor "$@"
fi
if command -v openagentemail >/dev/null; then exec openagentemail doctor "$@"; fi

echo 'Found no server to check. Build this clone first: npm run build' >&2
exit 1
