# Three processes behind one port. Set POSTGRES_PASSWORD, CANTINA_HOST_KEY and CANTINA_PUBLIC_URL, then:
#   docker compose -f deploy/compose.yaml up --build
name: cantina

services:
  cantina:
    build: ..
    deploy:
      replicas: 3
    restart: unless-stopped
    environment:
      CANTINA_DATABASE_URL: postgres://cantina:${POSTGRES_PASSWORD:?use letters and digits}@postgres/cantina
      CANTINA_REDIS_URL: redis://redis
      CANTINA_HOST_KEY: ${CANTINA_HOST_KEY:?use 24 or more letters and digits}
      CANTINA_PUBLIC_URL: ${CANTINA_PUBLIC_URL:?give the address that players open}
      CANTINA_HOST_ONLY: 'true'
      CANTINA_TRUST_PROXY: 'true'
      CANTINA_METRICS_PORT: '9464'
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_started

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: cantina
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - tables:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username cantina
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, '']

  balancer:
    image: nginx:stable
    restart: unless-stopped
    ports:
      - '2567:80'
    configs:
      - source: balancer
        target: /etc/nginx/nginx.conf
    depends_on:
      - cantina

configs:
  balancer:
    content: |
      # Each open page takes two connections.
      worker_processes auto;
      worker_rlimit_nofile 32768;
      events { worker_connections 16384; }
      http {
        map $$http_upgrade $$hop { default upgrade; '' close; }
        server {
          listen 80;
          access_log off;
          error_log stderr crit;
          # Docker's own resolver gives every replica, and follows them as they come and go.
          resolver 127.0.0.11 valid=2s;
          set $$replicas cantina;
          location / {
            proxy_pass http://$$replicas:2567;
            proxy_connect_timeout 2s;
            proxy_http_version 1.1;
            proxy_set_header Upgrade $$http_upgrade;
            proxy_set_header Connection $$hop;
            proxy_set_header X-Forwarded-For $$remote_addr;
            client_max_body_size 0;
            proxy_request_buffering off;
            proxy_buffering off;
          }
        }
      }

volumes:
  tables:
