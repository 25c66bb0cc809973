# Connected accounts only, on claude-mail-mcp's port and from its folder.
services:
  api:
    user: ${ACCOUNTS_OWNER:-1000:1000}
    environment:
      ACCOUNTS_FILE: /root/.config/mail-mcp/accounts.json
      DOMAIN: ""
      API_KEYS: ""
    ports: !override
      - 127.0.0.1:3220:3100
    volumes:
      - type: bind
        source: ${ACCOUNTS_DIR:?Set it in .env to the folder that holds accounts.json}
        target: /root/.config/mail-mcp
        bind:
          create_host_path: false
    mem_limit: 256m
