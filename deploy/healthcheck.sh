#!/bin/bash
# The image's health check. In bash, because a second Node would take a fifth of a 256 MB container.

status_of() { # port, path
  exec 3<>"/dev/tcp/${HOST:-127.0.0.1}/$1" || return
  printf 'GET %s HTTP/1.0\r\nHost: localhost\r\n\r\n' "$2" >&3
  read -r _ status _ <&3 && echo "$status"
}

ports=${PORT%%[!0-9]*}
for port in ${ports:-3100 3220}; do
  status=$(status_of "$port" /healthz 2>/dev/null) || continue
  # A server with only accounts has no database to ask about.
  if [ "$status" = 404 ]; then status=$(status_of "$port" /health); fi
  echo "Port $port answers $status."
  [ "$status" = 200 ]
  exit
done
echo 'The server does not answer.'
exit 1
