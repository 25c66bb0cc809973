# Puts the server on the internet at https://PUBLIC_HOSTNAME, with a certificate that Caddy gets and renews.
services:
  api:
    environment:
      MCP_PUBLIC_URL: https://${PUBLIC_HOSTNAME:?Set it in .env to a name that leads to this machine}
      PUBLIC_URL: https://${PUBLIC_HOSTNAME}
      OAE_PUBLIC_EDGE: "true"
      TRUST_PROXY_HEADERS: "true"

  caddy:
    image: caddy:2.11
    environment:
      PUBLIC_HOSTNAME: ${PUBLIC_HOSTNAME}
      UPSTREAM: api:3100
    # IPv4 only: Docker passes IPv6 on from an address of its own, so all those visitors would share one limit.
    ports:
      - 0.0.0.0:80:80
      - 0.0.0.0:443:443
      - 0.0.0.0:443:443/udp
    volumes:
      - ./caddy/Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    read_only: true
    tmpfs:
      - /config
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    logging:
      driver: local

volumes:
  caddy:
