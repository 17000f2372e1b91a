# caper-server with the browser build. See docs/reference/server.md.

FROM node:20-bookworm-slim AS node

FROM rust:1-bookworm AS build
COPY --from=node /usr/local /usr/local
WORKDIR /caper
COPY . .
# The address that the site's own link previews name.
ARG CAPER_SITE
RUN cargo xtask web --build-only
RUN cargo build --release --locked --package caper-server

FROM debian:bookworm-slim
# The certificates are for a PostgreSQL with sslmode=require.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home caper \
    && install --directory --owner caper /data
COPY --from=build /caper/target/release/caper-server /opt/caper/
COPY --from=build /caper/ui/dist-web /opt/caper/site
ENV PATH=/opt/caper:$PATH
USER 10001
VOLUME /data
WORKDIR /data
EXPOSE 8780
ENTRYPOINT ["caper-server", "--data=/data", "--listen=0.0.0.0:8780"]
