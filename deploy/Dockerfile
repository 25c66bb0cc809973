# From the root of the repository: docker build -f deploy/Dockerfile -t openagentemail .
FROM node:26-bookworm-slim AS build
WORKDIR /src
COPY . .
RUN npm run build -- --filter=openagentemail
# The setting makes pnpm take the versions in the lockfile.
RUN npx pnpm --filter=openagentemail --config.inject-workspace-packages=true deploy --prod --ignore-scripts /app

# Not Alpine: the lock on the embedded database is a native module, built for glibc.
FROM node:26-bookworm-slim
COPY --from=build /app /app
COPY LICENSE deploy/healthcheck.sh /app/
RUN ln -s /app/dist/index.js /usr/local/bin/openagentemail
RUN install -d -o 1000 -g 1000 -m 700 /data
# claude-mail-mcp's accounts are under /root, whoever the user is.
RUN install -d -m 711 /root /root/.config && install -d -o 1000 -g 1000 -m 700 /root/.config/mail-mcp

# No PORT, DOMAIN or ACCOUNTS_FILE: they would choose the mode, and its port, for the operator.
ENV NODE_ENV=production HOST=0.0.0.0 SMTP_LISTEN=0.0.0.0:2525 DATA_DIR=/data
USER 1000:1000
WORKDIR /app
VOLUME /data
EXPOSE 3100 3220 2525
HEALTHCHECK --interval=10s --timeout=6s --start-period=2m CMD ["bash", "/app/healthcheck.sh"]
ENTRYPOINT ["openagentemail"]
CMD ["serve"]
