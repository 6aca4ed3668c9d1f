FROM node:22-slim AS browser-app
WORKDIR /src/frontend
COPY frontend/package.json frontend/package-lock.json frontend/.npmrc ./
RUN npm ci --ignore-scripts
COPY frontend/ ./
RUN npm run build

FROM nginx:1.28-alpine AS web
COPY --from=browser-app /src/backend/parlour/static /usr/share/nginx/html
ENV PARLOUR_ROOT_PATH=""
COPY deploy/nginx.conf /etc/nginx/templates/default.conf.template
# An event stream holds two connections for as long as it lasts, and must not hold up a stop.
RUN sed -i -e 's/worker_connections .*/worker_connections 16384;/' \
    -e '1i worker_rlimit_nofile 32768; worker_shutdown_timeout 5s;' /etc/nginx/nginx.conf

# The last stage is the default: by itself it is a whole Parlour, on SQLite in /data.
FROM python:3.11-slim AS api
WORKDIR /src
COPY pyproject.toml constraints.txt hatch_build.py README.md LICENSE ./
COPY backend/ backend/
COPY --from=browser-app /src/backend/parlour/static backend/parlour/static
RUN pip install --no-cache-dir --constraint constraints.txt ".[postgresql]" \
    && useradd --system --uid 10001 parlour \
    && install --directory --owner parlour /data
USER parlour
WORKDIR /data
VOLUME /data
ENV PARLOUR_DATABASE_URL=sqlite:////data/parlour.db
EXPOSE 8000
# Docker may give a container the host's http_proxy, which cannot reach this address.
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import os, urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000' + os.getenv('PARLOUR_ROOT_PATH', '').rstrip('/') + '/api/v1/health')"]
CMD ["parlour", "serve", "--host", "0.0.0.0"]
