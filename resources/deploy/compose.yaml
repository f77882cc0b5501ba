# Cavoke on PostgreSQL. In this folder:
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" > .env
#   docker compose up -d
name: cavoke

services:
  server:
    build:
      context: ../..
      dockerfile: resources/deploy/Dockerfile
    environment:
      CAVOKE_NAME: ${CAVOKE_NAME:-Cavoke server}
      CAVOKE_WORKERS: ${CAVOKE_WORKERS:-2}
      CAVOKE_DATABASE: postgresql://cavoke:${POSTGRES_PASSWORD:?Put one in .env}@database/cavoke
    ports:
      - "8080:8080"
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy
    # Games' rules are child processes, and someone must collect those that are orphaned.
    init: true
    restart: unless-stopped
    stop_grace_period: 30s

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: cavoke
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put one in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the first start answers on its socket before it is ready.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=cavoke"]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  data:
  database:
