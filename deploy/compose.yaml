# From the project's folder, with your token in its .env:
#   docker compose -f deploy/compose.yaml up --detach --build
name: yaht6

services:
  bot:
    build: ..
    env_file: ../.env
    environment:
      # Whatever .env says, the database stays on the volume.
      DATABASE_URL: sqlite:///data/yaht6.db
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 30s
    read_only: true
    # For SQLite's temporary files.
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    logging:
      driver: local

volumes:
  data:
