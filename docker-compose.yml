name: menagerie

services:
  server:
    build: .
    environment:
      DATABASE_URL: postgres://menagerie@postgres/menagerie
      PGPASSWORD: &password ${POSTGRES_PASSWORD:-menagerie}
    # This machine only. Put a proxy that speaks TLS in front.
    ports:
      - 127.0.0.1:8080:8080
    volumes:
      - key:/var/lib/menagerie
    # The image's own health check asks /readyz.
    depends_on:
      postgres:
        condition: service_healthy
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 20s
    restart: unless-stopped

  # No port is published, so only the server reaches it.
  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: menagerie
      POSTGRES_PASSWORD: *password
    volumes:
      - data:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the temporary server of the first start answers on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=menagerie]
      interval: 2s
      timeout: 3s
      retries: 30
    shm_size: 256mb
    restart: unless-stopped

volumes:
  data:
  key:
