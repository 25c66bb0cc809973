# Takes mail from the internet.
services:
  api:
    environment:
      DOMAIN: ${DOMAIN:?Set it in .env to the domain of your addresses}
    # IPv4 only: Docker passes IPv6 on from an address of its own, for which every SPF check would fail.
    ports:
      - 0.0.0.0:25:2525
    # For SMTP_LISTEN_CERT_FILE and SMTP_LISTEN_KEY_FILE.
    volumes:
      - ./certs:/certs:ro
