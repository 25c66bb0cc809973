FROM debian:bookworm-slim
RUN echo 'postfix postfix/main_mailer_type select No configuration' | debconf-set-selections \
  && apt-get update \
  && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends postfix sasl2-bin libsasl2-modules \
  && rm -rf /var/lib/apt/lists/*
COPY main.cf master.cf /etc/postfix/
COPY start.sh /start.sh
VOLUME /var/spool/postfix
EXPOSE 587
HEALTHCHECK CMD ["postfix", "status"]
CMD ["sh", "/start.sh"]
