# PostgreSQL in place of the embedded database. It starts empty: docs/backup.md moves the data over.
services:
  api:
    environment:
      DATABASE_URL: postgres://openagentemail@postgres/openagentemail
      # Apart from the URL, in which some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set it in .env to a long random text}
    networks: [default, database]
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    # Another major version cannot open this one's files.
    image: postgres:18
    environment:
      POSTGRES_USER: openagentemail
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env to a long random text}
    networks: [database]
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      # Over TCP, which is closed while the first start is still setting up.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=openagentemail]
      interval: 5s
      start_period: 2m
    shm_size: 256m
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    stop_grace_period: 1m
    logging:
      driver: local

networks:
  database:
    internal: true

volumes:
  postgres:
