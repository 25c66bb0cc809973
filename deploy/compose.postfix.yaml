# Delivers outside mail straight to each recipient's mail server, in place of a provider's relay.
services:
  api:
    environment:
      SMTP_HOST: postfix
      SMTP_PORT: 587
      SMTP_USER: api
      SMTP_PASS: ${POSTFIX_PASSWORD:?Set it in .env to a long random text}
    networks: [default, relay]

  postfix:
    build: postfix
    environment:
      DOMAIN: ${DOMAIN:?Set it in .env to the domain of your addresses}
      MAIL_HOSTNAME: ${MAIL_HOSTNAME:-mail.${DOMAIN}}
      POSTFIX_PASSWORD: ${POSTFIX_PASSWORD}
    networks: [relay]
    volumes:
      - postfix:/var/spool/postfix
    # Its master process starts as root, and runs the others as the user postfix.
    cap_drop: [ALL]
    cap_add: [CHOWN, DAC_OVERRIDE, FOWNER, KILL, NET_BIND_SERVICE, SETGID, SETUID]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    logging:
      driver: local

networks:
  relay:

volumes:
  postfix:
