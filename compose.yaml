# Custody, PostgreSQL, and Caddy for HTTPS. docs/running/deploy.md is the recipe.
name: custody

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local # It rotates; Docker's default fills the disk.

services:
  custody: &custody
    <<: *service
    build: .
    # Any other setting in .env reaches Custody too; those below win over it.
    env_file:
      - path: .env
        required: false
    environment:
      APP_ENV: production
      PUBLIC_URL: https://${CUSTODY_DOMAIN:?put your host name in .env}
      SECRET_KEY: ${SECRET_KEY:?put 50 random characters in .env}
      DATABASE_URL: postgres://custody@postgres/custody
      # Outside the URL, so that no character needs escaping.
      PGPASSWORD: &database-password ${POSTGRES_PASSWORD:?put a random password in .env}
      TRUSTED_PROXIES: &caddy-address ${CUSTODY_SUBNET:-172.29.84}.2
      CUSTODY_DATA_DIR: /data
      CUSTODY_HOST: 0.0.0.0
      CUSTODY_PORT: "8000"
    volumes: ["custody:/data"]
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    # Longer than the server gives calls in progress.
    stop_grace_period: 15s
    networks: [web, database]
    depends_on:
      postgres:
        condition: service_healthy

  # For Home Assistant: COMPOSE_PROFILES=wyoming in .env. See docs/running/home-assistant.md.
  wyoming:
    <<: *custody
    profiles: [wyoming]
    # It listens beyond its own loopback, so CUSTODY_TOKEN must be a shared speaker's.
    command: [custody, wyoming, --uri, "tcp://0.0.0.0:10500"]
    # The protocol has no password, so only this machine may connect unless .env says otherwise.
    ports: ["${CUSTODY_WYOMING_ADDRESS:-127.0.0.1}:10500:10500"]
    healthcheck:
      test: [CMD, python, -c, "import socket; socket.create_connection(('127.0.0.1', 10500))"]
    depends_on:
      custody:
        condition: service_healthy

  # Keeps speech in the house: `docker compose --profile speech up`. See docs/running/model.md.
  speech:
    <<: *service
    profiles: [speech]
    image: ghcr.io/speaches-ai/speaches:0.9.0-rc.3-cpu
    environment:
      PRELOAD_MODELS: '["${SPEECH_TO_TEXT_MODEL:-Systran/faster-whisper-small}"]'
      WHISPER__COMPUTE_TYPE: int8
      ENABLE_UI: "false"
      # Its default, debug, could log what it hears.
      LOG_LEVEL: warning
    volumes: ["speech:/home/ubuntu/.cache/huggingface/hub"]
    tmpfs: [/tmp]
    cap_drop: [ALL]
    # It has no password, so it publishes no port. This network lets it download its model.
    networks: [web]

  postgres:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: custody
      POSTGRES_PASSWORD: *database-password
    # A failed statement would otherwise be logged with its names and places.
    command: [postgres, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse]
    volumes: ["postgres:/var/lib/postgresql/data"]
    networks: [database]
    healthcheck:
      # Over TCP, because the server that sets up a new database answers on the socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, custody]
      interval: 5s
      start_period: 60s

  caddy:
    <<: *service
    image: caddy:2
    environment:
      CUSTODY_DOMAIN: ${CUSTODY_DOMAIN}
    # IPv4 only. Docker would relay IPv6 from one address of its own, so that every such visitor
    # shared one sign-in lock-out.
    ports: ["0.0.0.0:80:80", "0.0.0.0:443:443"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]
    networks:
      web:
        ipv4_address: *caddy-address
    depends_on:
      custody:
        condition: service_healthy

networks:
  web:
    ipam:
      config:
        - subnet: ${CUSTODY_SUBNET:-172.29.84}.0/24
          gateway: ${CUSTODY_SUBNET:-172.29.84}.1
          # Docker picks addresses from here, so no other container can be given Caddy's.
          ip_range: ${CUSTODY_SUBNET:-172.29.84}.128/25
  database:
    internal: true

volumes:
  custody:
  postgres:
  speech:
  caddy:
