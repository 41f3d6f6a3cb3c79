FROM rust:1.95-slim-bookworm AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/src/target \
    cargo build --release --locked --bin menagerie \
    && install -s target/release/menagerie /menagerie

FROM debian:bookworm-slim
# For TLS to the database, to sign-in providers and to webhooks.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /menagerie /usr/local/bin/
RUN useradd --uid 10001 --user-group --no-create-home menagerie \
    && install -d -o menagerie -g menagerie -m 700 /var/lib/menagerie
USER 10001:10001
# The image holds no PostgreSQL, so give it a DATABASE_URL.
ENV MENAGERIE_LISTEN=0.0.0.0:8080 \
    MENAGERIE_DATA_DIR=/var/lib/menagerie \
    MENAGERIE_POSTGRES_DOWNLOAD=never
# The signing key.
VOLUME /var/lib/menagerie
EXPOSE 8080
# Bash speaks enough HTTP to spare the image a client.
HEALTHCHECK --interval=10s --timeout=3s --start-period=30s CMD ["bash", "-c", \
    "exec 3<>/dev/tcp/127.0.0.1/${MENAGERIE_LISTEN##*:} && printf 'GET /readyz HTTP/1.0\\r\\n\\r\\n' >&3 && head -n 1 <&3 | grep -q ' 200 '"]
ENTRYPOINT ["menagerie"]
CMD ["serve"]
