# From the top of the repository: docker compose -f deploy/compose.yaml up -d --build
name: cardnight

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    volumes:
      - data:/data
    # This covers a reboot. After a failure, keep-running.sh does the restarting.
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  data:
