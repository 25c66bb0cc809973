# One container, reached from this machine only. The other compose.*.yaml files add to it: see docs/deploy.md.

# Volumes are named after this, so they are found again wherever the folder moves.
name: openagentemail

services:
  api:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file:
      - path: .env
        required: false
    # These win over .env, where they would part the server from its ports or its volume.
    environment:
      HOST: 0.0.0.0
      PORT: 3100
      SMTP_LISTEN: 0.0.0.0:2525
      DATA_DIR: /data
    ports:
      - 127.0.0.1:3100:3100
      - 127.0.0.1:2525:2525
    volumes:
      - data:/data
    read_only: true
    tmpfs:
      - /tmp
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # Each parked wait holds a connection.
    ulimits:
      nofile: 65536
    init: true
    restart: unless-stopped
    stop_grace_period: 1m
    logging:
      driver: local

volumes:
  data:
