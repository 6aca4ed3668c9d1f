# `docker compose up`, then open http://localhost:8000. docs/operating.md has the settings.
name: parlour

services:
  database:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: parlour
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-parlour}
    volumes:
      - database:/var/lib/postgresql/data
    networks: [storage]
    healthcheck:
      # Over TCP, since the server that runs during first set-up listens on a socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=parlour]
      interval: 5s
      retries: 12
    restart: unless-stopped

  api:
    build:
      context: .
      target: api
    environment:
      PARLOUR_DATABASE_URL: postgresql://parlour@database/parlour
      PGPASSWORD: ${POSTGRES_PASSWORD:-parlour}
      # Only nginx can reach the API, and it overwrites the forwarding headers.
      PARLOUR_TRUSTED_PROXIES: "*"
      PARLOUR_ROOT_PATH: ${PARLOUR_ROOT_PATH:-}
      PARLOUR_TIME_ZONE: ${PARLOUR_TIME_ZONE:-UTC}
      PARLOUR_SIGNUP: ${PARLOUR_SIGNUP:-true}
      PARLOUR_RATE_LIMITS: ${PARLOUR_RATE_LIMITS:-true}
      PARLOUR_CORS_ORIGINS: ${PARLOUR_CORS_ORIGINS:-}
      PARLOUR_MAX_STREAMS: ${PARLOUR_MAX_STREAMS:-}
      PARLOUR_ACCESS_LOG: ${PARLOUR_ACCESS_LOG:-}
    deploy:
      replicas: 2
    networks: [storage, default]
    depends_on:
      database:
        condition: service_healthy
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import os, urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000' + os.getenv('PARLOUR_ROOT_PATH', '').rstrip('/') + '/api/v1/health')
      interval: 10s
      timeout: 5s
      start_period: 30s
    stop_grace_period: 30s
    restart: unless-stopped

  web:
    build:
      context: .
      target: web
    environment:
      PARLOUR_TRUSTED_PROXIES: ${PARLOUR_TRUSTED_PROXIES:-127.0.0.1}
      PARLOUR_ROOT_PATH: ${PARLOUR_ROOT_PATH:-}
    ports:
      - ${PARLOUR_PORT:-8000}:80
    depends_on:
      api:
        condition: service_healthy
    restart: unless-stopped

networks:
  storage:
    internal: true

volumes:
  database:
