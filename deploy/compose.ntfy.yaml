# Your own ntfy server, which phones reach at https://NTFY_HOSTNAME. It needs compose.caddy.yaml.
services:
  api:
    environment:
      NTFY_ENABLED: "true"
      NTFY_INTERNAL_URL: http://ntfy:2587
      NOTIFY_PUBLIC_URL: https://${NTFY_HOSTNAME:?Set it in .env to a second name that leads to this machine}
      NTFY_ADMIN_PASSWORD: ${NTFY_ADMIN_PASSWORD:?Set it in .env to a long random text}

  caddy:
    environment:
      NTFY_HOSTNAME: ${NTFY_HOSTNAME}
      NTFY_UPSTREAM: ntfy:2587
    volumes:
      - ./caddy/ntfy.caddy:/etc/caddy/ntfy.caddy:ro

  ntfy:
    image: binwiederhier/ntfy:v2.21.0
    # ntfy takes only the hash of a password.
    entrypoint:
      - sh
      - -ec
      - |
        hash=$$(printf '%s\n%s\n' "$$ADMIN_PASSWORD" "$$ADMIN_PASSWORD" | ntfy user hash)
        NTFY_AUTH_USERS="admin:$$hash:admin" exec ntfy serve
    environment:
      ADMIN_PASSWORD: ${NTFY_ADMIN_PASSWORD}
      NTFY_BASE_URL: https://${NTFY_HOSTNAME}
      NTFY_LISTEN_HTTP: :2587
      NTFY_BEHIND_PROXY: "true"
      NTFY_AUTH_FILE: /var/lib/ntfy/auth.db
      NTFY_AUTH_DEFAULT_ACCESS: deny-all
      NTFY_CACHE_FILE: /var/lib/ntfy/cache.db
      NTFY_WEB_ROOT: disable
      # Docker's networks, from which the server pushes.
      NTFY_VISITOR_REQUEST_LIMIT_EXEMPT_HOSTS: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
      NTFY_UPSTREAM_BASE_URL: ${NTFY_UPSTREAM_BASE_URL:-}
    volumes:
      - ntfy:/var/lib/ntfy
    read_only: true
    tmpfs:
      - /tmp
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    logging:
      driver: local

volumes:
  ntfy:
